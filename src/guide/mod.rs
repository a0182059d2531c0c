//! Guides. They exist only in the documentation.

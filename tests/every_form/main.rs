//! The table's code for each kind of processor, all compiled for this host.

#![allow(dead_code, clippy::duplicate_mod, reason = "the same files make every form")]

#[macro_use]
#[path = "../common/model.rs"]
mod model;
#[path = "../common/mod.rs"]
mod common;
#[path = "../../src/set.rs"]
mod set;
#[path = "../../src/text.rs"]
mod text;

use water_jugs::{Jug, Step};

macro_rules! form {
    ($name:ident, $word:ty, has_multiplier: $has_multiplier:expr) => {
        #[path = "../../src/table"]
        mod $name {
            mod processor {
                pub type Word = $word;
                pub const IS_64_BIT: bool = Word::BITS == 64;
                pub const HAS_MULTIPLIER: bool = $has_multiplier;
                pub const FINDS_BITS_BY_FLOAT: bool = IS_64_BIT;
                pub const LOSES_SHORT_PRODUCTS: bool = false;
            }
            #[macro_use]
            mod reader;
            mod amounts;
            mod amounts_iter;
            #[allow(unused_imports, reason = "only the encoder is needed")]
            mod build;
            mod dose;
            mod list;

            #[path = "../../tests/every_form/answers.rs"]
            mod answers;
            #[path = "../../tests/every_form/doses.rs"]
            mod doses;
            #[path = "../../tests/every_form/tricks.rs"]
            mod tricks;
        }
    };
}

form!(wide, u64, has_multiplier: true);
form!(small, u32, has_multiplier: true);
form!(no_multiplier, u32, has_multiplier: false);

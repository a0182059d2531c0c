//! A loop that stays straight-line code when the compiler optimises for size.

/// `for $item in [$($value),*] $body`, written out.
macro_rules! unrolled {
    ($item:pat in [$($value:expr),*] $body:block) => {
        $({
            let $item = $value;
            $body
        })*
    };
}

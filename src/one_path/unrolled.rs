//! A loop that stays straight-line code when the compiler optimises for size.

/// `for $item in [$($value),*] $body`, written out.
#[cfg(not(unoptimised))]
macro_rules! unrolled {
    ($item:ident in [$($value:expr),*] $body:block) => {
        $({
            let $item = $value;
            $body
        })*
    };
}

/// Unoptimised, each copy of the body would have its own room on the stack, so this is a real loop.
#[cfg(unoptimised)]
macro_rules! unrolled {
    ($item:ident in [$($value:expr),*] $body:block) => {
        let mut rest: &[_] = &[$($value),*];
        while let &[$item, ref others @ ..] = rest {
            $body
            rest = others;
        }
    };
}

pub(crate) use unrolled;

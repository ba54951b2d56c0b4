//! One list for an enum's numbers, names and messages. `build.rs` reads it too, for the header.

use core::ffi::CStr;

/// Defines an enum whose variants each have a number and a `#[message]`.
macro_rules! listed {
    (
        $(#[$attribute:meta])*
        pub enum $list:ident {
            $($(#[doc = $doc:literal])+ #[message = $message:literal] $variant:ident = $number:literal,)+
        }
    ) => {
        $(#[$attribute])*
        pub enum $list {
            $($(#[doc = $doc])+ $variant = $number,)+
        }

        impl $list {
            /// All of them, in the order of their numbers.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The one with this number, if there is one.
            pub const fn from_number(number: i32) -> Option<Self> {
                match number {
                    $($number => Some(Self::$variant),)+
                    _ => None,
                }
            }

            /// Its name in capitals, as in the C header but without the prefix: `OCCUPIED`.
            pub fn name(self) -> &'static str {
                self.c_name().to_str().unwrap_or_default()
            }

            #[doc(hidden)]
            pub const fn c_name(self) -> &'static core::ffi::CStr {
                use $crate::board::names::{capitals, length_in_capitals, terminated};
                match self {
                    $(Self::$variant => {
                        const NAME: &str = stringify!($variant);
                        const CAPITALS: [u8; length_in_capitals(NAME)] = capitals(NAME);
                        const { terminated(&CAPITALS) }
                    })+
                }
            }

            #[doc(hidden)]
            pub const fn message(self) -> &'static core::ffi::CStr {
                match self {
                    $(Self::$variant => $message,)+
                }
            }
        }

        impl core::fmt::Display for $list {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str(self.message().to_str().unwrap_or_default())
            }
        }
    };
}
pub(crate) use listed;

/// Each word of the name takes one more byte: an underscore after it, or the NUL.
pub const fn length_in_capitals(name: &str) -> usize {
    let (name, mut length, mut at) = (name.as_bytes(), name.len(), 0);
    while at < name.len() {
        length += name[at].is_ascii_uppercase() as usize;
        at += 1;
    }
    length
}

/// `OffBoard` as `OFF_BOARD` and a NUL.
pub const fn capitals<const LENGTH: usize>(name: &str) -> [u8; LENGTH] {
    let (name, mut text, mut from, mut to) = (name.as_bytes(), [0; LENGTH], 0, 0);
    while from < name.len() {
        if from > 0 && name[from].is_ascii_uppercase() {
            text[to] = b'_';
            to += 1;
        }
        text[to] = name[from].to_ascii_uppercase();
        (from, to) = (from + 1, to + 1);
    }
    text
}

pub const fn terminated(text: &[u8]) -> &CStr {
    match CStr::from_bytes_with_nul(text) {
        Ok(text) => text,
        Err(_) => panic!("a name starts with a capital"),
    }
}

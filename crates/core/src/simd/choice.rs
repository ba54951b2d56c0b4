//! Picks the backend, and runs generic code on it.

use super::Simd;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
use super::neon::Neon;
use super::portable::Portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use super::simd128::Simd128;
#[cfg(target_arch = "x86_64")]
use super::{avx2::Avx2, avx512::Avx512, sse2::Sse2};
use core::ffi::CStr;
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

// `tiers!((then) ...)` calls the macro `then` with the target's backends in front, fastest first.
// The last is what every CPU of the target has. `Portable` comes after them all.

#[cfg(target_arch = "x86_64")]
#[doc(hidden)]
#[macro_export]
macro_rules! tiers {
    (($($then:tt)*) $($rest:tt)*) => { $($then)*! { [Avx512 avx512 Avx2 avx2 Sse2 sse2] $($rest)* } };
}

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
#[doc(hidden)]
#[macro_export]
macro_rules! tiers {
    (($($then:tt)*) $($rest:tt)*) => { $($then)*! { [Neon neon] $($rest)* } };
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[doc(hidden)]
#[macro_export]
macro_rules! tiers {
    (($($then:tt)*) $($rest:tt)*) => { $($then)*! { [Simd128 simd128] $($rest)* } };
}

#[cfg(not(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    all(target_arch = "wasm32", target_feature = "simd128")
)))]
#[doc(hidden)]
#[macro_export]
macro_rules! tiers {
    (($($then:tt)*) $($rest:tt)*) => { $($then)*! { [] $($rest)* } };
}

/// `dispatch!(kernel(a, b))` calls `kernel(simd, a, b)` on the chosen backend.
///
/// The arguments are one to six variables. They are passed one by one, not captured, so that they
/// stay in registers and each tier costs one test and one jump.
#[doc(hidden)]
#[macro_export]
macro_rules! dispatch {
    ($($kernel:ident)::+($($argument:ident),+)) => {
        $crate::tiers!(($crate::dispatch) simd ($($argument,)+) ($($kernel)::+(simd, $($argument),+)))
    };
    ([$($tier:ident $name:ident)*] $simd:ident $arguments:tt $call:tt) => {
        $crate::internal::run(
            $arguments,
            $(#[inline(always)] |$simd, $arguments| $crate::dispatch!(@on $tier $call),)*
            #[inline(always)] |$simd, $arguments| $call,
        )
    };
    (@on $tier:ident $call:tt) => { $call };
}

/// Calls `work` as a function of its own that has the backend's instructions, with each element
/// of the tuple `Arguments` as an argument of its own.
pub trait Enter<Arguments>: Simd {
    fn enter<R>(self, arguments: Arguments, work: impl FnOnce(Self, Arguments) -> R) -> R;
}

/// Implements [`Enter`] for a backend, whose functions get the given attribute.
macro_rules! entry_points {
    ($simd:ident, #[$attribute:meta]) => {
        $crate::simd::choice::entry_points!($simd, #[$attribute], a A b B c C d D e E f F);
    };
    ($simd:ident, #[$attribute:meta],) => {};
    ($simd:ident, #[$attribute:meta], $first:ident $First:ident $($value:ident $Type:ident)*) => {
        impl<$First, $($Type),*> $crate::simd::choice::Enter<($First, $($Type),*)> for $simd {
            #[inline(always)]
            fn enter<R>(
                self,
                ($first, $($value),*): ($First, $($Type),*),
                work: impl FnOnce(Self, ($First, $($Type),*)) -> R,
            ) -> R {
                #[allow(clippy::too_many_arguments)]
                #[$attribute]
                unsafe fn entered<$First, $($Type,)* R>(
                    simd: $simd,
                    $first: $First,
                    $($value: $Type,)*
                    work: impl FnOnce($simd, ($First, $($Type),*)) -> R,
                ) -> R {
                    work(simd, ($first, $($value),*))
                }
                // SAFETY: `self` proves that the CPU has the instructions.
                unsafe { entered(self, $first, $($value,)* work) }
            }
        }
        $crate::simd::choice::entry_points!($simd, #[$attribute], $($value $Type)*);
    };
}
pub(super) use entry_points;

/// The bit of the backend in use, once that is known. Threads that race all store the same value.
static CHOSEN: AtomicU8 = AtomicU8::new(0);

macro_rules! define_backends {
    ([$($tier:ident $name:ident)*]) => {
        /// The backends of this target, fastest first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
        pub enum Backend {
            $($tier,)*
            Portable,
        }

        impl Backend {
            const ALL: &[Self] = &[$(Self::$tier,)* Self::Portable];

            pub const fn name(self) -> &'static CStr {
                match self {
                    $(Self::$tier => $tier::NAME,)*
                    Self::Portable => Portable::NAME,
                }
            }

            fn cpu_has(self) -> bool {
                match self {
                    $(Self::$tier => $tier::detect().is_some(),)*
                    Self::Portable => Portable::detect().is_some(),
                }
            }
        }

        /// The body of [`dispatch!`], which passes the same closure once for each backend.
        #[inline(always)]
        pub fn run<Arguments, R>(
            arguments: Arguments,
            $($name: impl FnOnce($tier, Arguments) -> R,)*
            portable: impl FnOnce(Portable, Arguments) -> R,
        ) -> R
        where
            $($tier: Enter<Arguments>,)*
            Portable: Enter<Arguments>,
        {
            #[allow(unused_variables, reason = "a target may have no tier")]
            let chosen = CHOSEN.load(Relaxed);
            // The constants keep a backend that is not built from being compiled at all.
            $(if const { Backend::$tier.is_built() } && Backend::$tier.is(chosen) {
                // SAFETY: only a backend that the CPU has is ever chosen.
                return unsafe { <$tier as Simd>::assume() }.enter(arguments, $name);
            })*
            // A function of its own, so that the paths above need no stack frame.
            Portable.enter(
                arguments,
                #[inline(always)]
                |simd, arguments| {
                    let chosen = Backend::chosen();
                    if const { Backend::Portable.is_built() } && chosen == Backend::Portable {
                        return portable(simd, arguments);
                    }
                    run(arguments, $($name,)* portable)
                },
            )
        }
    };
}
tiers!((define_backends));

impl Backend {
    /// The one that every CPU of the target has.
    const BASELINE: Self = Self::ALL[Self::ALL.len().saturating_sub(2)];

    /// `--cfg boardray_backend="..."` holds a build to a slower backend, to measure that one.
    const FASTEST: Self = match () {
        () if cfg!(boardray_backend = "portable") => Self::Portable,
        () if cfg!(boardray_backend = "baseline") => Self::BASELINE,
        #[cfg(target_arch = "x86_64")]
        () if cfg!(boardray_backend = "avx2") => Self::Avx2,
        () => Self::ALL[0],
    };

    /// No CPU needs a backend below the baseline, so only tests have one.
    const SLOWEST: Self =
        match cfg!(any(test, feature = "every-backend", boardray_backend = "portable")) {
            true => Self::Portable,
            false => Self::BASELINE,
        };

    #[inline(always)]
    const fn is_built(self) -> bool {
        Self::FASTEST as u8 <= self as u8 && self as u8 <= Self::SLOWEST as u8
    }

    /// Bits and not numbers, lest the tests become a jump through a table.
    #[inline(always)]
    const fn bit(self) -> u8 {
        1 << self as u8
    }

    #[inline(always)]
    const fn is(self, chosen: u8) -> bool {
        chosen & self.bit() != 0
    }

    fn usable() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|backend| backend.is_built() && backend.cpu_has())
    }

    /// The backend in use: the fastest that the CPU has.
    #[cold]
    pub fn chosen() -> Self {
        let chosen = CHOSEN.load(Relaxed);
        Self::ALL.iter().copied().find(|backend| backend.is(chosen)).unwrap_or_else(|| {
            let fastest = Self::usable().next().unwrap_or(Self::SLOWEST);
            CHOSEN.store(fastest.bit(), Relaxed);
            fastest
        })
    }

    /// Runs `test` once on each backend that this CPU has. The choice holds for all threads.
    #[cfg(any(test, feature = "every-backend"))]
    pub fn each(mut test: impl FnMut(Self)) {
        // The core's own tests share a process, and take turns.
        #[cfg(test)]
        static TURN: std::sync::Mutex<()> = std::sync::Mutex::new(());
        #[cfg(test)]
        let _turn = TURN.lock();
        for backend in Self::usable() {
            CHOSEN.store(backend.bit(), Relaxed);
            test(backend);
        }
        CHOSEN.store(0, Relaxed);
    }
}

//! Picks the backend, and runs generic code on it.

use super::portable::Portable;
use core::ffi::CStr;
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

// `Baseline` is what every CPU of the target has. `Best` may need detecting.
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
use super::neon::{Neon as Baseline, Neon as Best};
#[cfg(not(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little")
)))]
use super::portable::{Portable as Baseline, Portable as Best};
#[cfg(target_arch = "x86_64")]
use super::{avx2::Avx2 as Best, sse2::Sse2 as Baseline};

use super::Simd;

/// A backend that this CPU has.
#[derive(Clone, Copy)]
pub enum Backend {
    Best(Best),
    Baseline(Baseline),
    Portable,
}

/// `--cfg boardray_backend="..."` holds a build to a slower backend, to measure that one.
const FIRST_ALLOWED: usize = if cfg!(boardray_backend = "portable") {
    2
} else if cfg!(boardray_backend = "baseline") {
    1
} else {
    0
};

/// The place in [`Backend::all`] of the one in use, once that is known.
static CHOSEN: AtomicU8 = AtomicU8::new(u8::MAX);

impl Backend {
    fn all() -> [Option<Self>; 3] {
        [
            Best::detect().map(Self::Best),
            Baseline::detect().map(Self::Baseline),
            Some(Self::Portable),
        ]
    }

    #[inline(always)]
    pub fn chosen() -> Self {
        let all = Self::all();
        if usize::from(CHOSEN.load(Relaxed)) >= all.len() {
            let first = (FIRST_ALLOWED..all.len()).find(|&place| all[place % 3].is_some());
            CHOSEN.store(first.unwrap_or(2) as u8, Relaxed);
        }
        all[usize::from(CHOSEN.load(Relaxed)) % 3].unwrap_or(Self::Portable)
    }

    pub const fn name(self) -> &'static CStr {
        match self {
            Self::Best(_) => Best::NAME,
            Self::Baseline(_) => Baseline::NAME,
            Self::Portable => Portable::NAME,
        }
    }

    /// Runs `test` once on each backend that this CPU has. The choice holds for all threads.
    pub fn each(mut test: impl FnMut(Self)) {
        let mut last = c"";
        for (place, backend) in Self::all().into_iter().enumerate() {
            if let Some(backend) = backend.filter(|backend| backend.name() != last) {
                last = backend.name();
                CHOSEN.store(place as u8, Relaxed);
                test(backend);
            }
        }
        CHOSEN.store(u8::MAX, Relaxed);
    }
}

/// Evaluates `|simd, arguments...| body` on the chosen backend.
///
/// The arguments name up to six variables in scope, and the body may use no others. They are
/// passed one by one, not captured, so that they stay in registers and the dispatch is one
/// compare and one jump.
#[doc(hidden)]
#[macro_export]
macro_rules! dispatch {
    (|$simd:ident $(, $argument:ident)*| $body:expr) => {
        $crate::dispatch!(@pad $simd $body; $($argument $argument)* () _ () _ () _ () _ () _)
    };
    (@pad $simd:ident $body:expr; $a:tt $pa:tt $b:tt $pb:tt $c:tt $pc:tt
        $d:tt $pd:tt $e:tt $pe:tt $f:tt $pf:tt $($unused:tt)*) => {
        $crate::internal::run(
            ($a, $b, $c, $d, $e, $f),
            #[inline(always)]
            |$simd, ($pa, $pb, $pc, $pd, $pe, $pf)| $body,
            #[inline(always)]
            |$simd, ($pa, $pb, $pc, $pd, $pe, $pf)| $body,
            #[inline(always)]
            |$simd, ($pa, $pb, $pc, $pd, $pe, $pf)| $body,
        )
    };
}

/// The body of [`dispatch!`], which passes the same closure once for each kind of backend.
#[inline(always)]
pub fn run<A, B, C, D, E, F, R>(
    arguments: (A, B, C, D, E, F),
    best: impl FnOnce(Best, (A, B, C, D, E, F)) -> R,
    baseline: impl FnOnce(Baseline, (A, B, C, D, E, F)) -> R,
    portable: impl FnOnce(Portable, (A, B, C, D, E, F)) -> R,
) -> R {
    if CHOSEN.load(Relaxed) == 0
        && let Some(simd) = Best::detected()
    {
        return simd.call(arguments, best);
    }
    // A function of its own, so that the path above needs no stack frame.
    Portable.call(
        arguments,
        #[inline(always)]
        |_, arguments| match Backend::chosen() {
            Backend::Best(simd) => simd.call(arguments, best),
            Backend::Baseline(simd) => baseline(simd, arguments),
            Backend::Portable => portable(Portable, arguments),
        },
    )
}

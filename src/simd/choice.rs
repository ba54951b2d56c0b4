//! Picks the backend, and runs generic code on it.

use super::portable::Portable;
use core::ffi::CStr;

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
const ONLY_BASELINE: bool = cfg!(boardray_backend = "baseline");
const ONLY_PORTABLE: bool = cfg!(boardray_backend = "portable");

#[cfg(test)]
thread_local! {
    static FORCED: core::cell::Cell<Option<Backend>> = const { core::cell::Cell::new(None) };
}

impl Backend {
    #[inline(always)]
    pub fn chosen() -> Self {
        #[cfg(test)]
        if let Some(backend) = FORCED.get() {
            return backend;
        }
        if !ONLY_PORTABLE {
            if !ONLY_BASELINE && let Some(simd) = Best::detect() {
                return Self::Best(simd);
            }
            if let Some(simd) = Baseline::detect() {
                return Self::Baseline(simd);
            }
        }
        Self::Portable
    }

    pub const fn name(self) -> &'static CStr {
        match self {
            Self::Best(_) => Best::NAME,
            Self::Baseline(_) => Baseline::NAME,
            Self::Portable => Portable::NAME,
        }
    }

    /// Runs `test` once on each backend that this CPU has.
    #[cfg(test)]
    pub fn each(mut test: impl FnMut(Self)) {
        let mut backends: Vec<_> = Best::detect().map(Self::Best).into_iter().collect();
        backends.extend(Baseline::detect().map(Self::Baseline));
        backends.push(Self::Portable);
        backends.dedup_by_key(|backend| backend.name());
        for backend in backends {
            FORCED.set(Some(backend));
            test(backend);
        }
        FORCED.set(None);
    }
}

/// Evaluates `|simd, arguments...| body` on the chosen backend.
///
/// The arguments name up to six variables in scope, and the body may use no others. They are
/// passed one by one, not captured, so that they stay in registers and the dispatch is one
/// compare and one jump.
macro_rules! dispatch {
    (|$simd:ident $(, $argument:ident)*| $body:expr) => {
        $crate::simd::dispatch!(@pad $simd $body; $($argument $argument)* () _ () _ () _ () _ () _)
    };
    (@pad $simd:ident $body:expr; $a:tt $pa:tt $b:tt $pb:tt $c:tt $pc:tt
        $d:tt $pd:tt $e:tt $pe:tt $f:tt $pf:tt $($unused:tt)*) => {
        $crate::simd::run(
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
pub(crate) use dispatch;

/// The body of [`dispatch!`], which passes the same closure once for each kind of backend.
#[inline(always)]
pub fn run<A, B, C, D, E, F, R>(
    arguments: (A, B, C, D, E, F),
    best: impl FnOnce(Best, (A, B, C, D, E, F)) -> R,
    baseline: impl FnOnce(Baseline, (A, B, C, D, E, F)) -> R,
    portable: impl FnOnce(Portable, (A, B, C, D, E, F)) -> R,
) -> R {
    if !(cfg!(test) || ONLY_BASELINE || ONLY_PORTABLE)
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

//! Vector instructions.

/// Finds bytes among 64. In each answer bit `i` stands for `window[i]`.
pub trait Finder: Copy {
    /// The bytes that are one of `bytes`.
    fn find<const N: usize>(self, window: &[u8; 64], bytes: [u8; N]) -> u64;

    /// The bytes from `least` to 127.
    fn find_ascii_from(self, window: &[u8; 64], least: u8) -> u64;

    /// The bits from each first of a pair of set bits up to, but not at, the second.
    #[inline(always)]
    fn between_pairs(self, bits: u64) -> u64 {
        [1, 2, 4, 8, 16, 32].iter().fold(bits, |odd, shift| odd ^ (odd << shift))
    }
}

/// Work that is compiled once for each [`Finder`]. Mark `run` `#[inline(always)]`, or it gains nothing.
pub trait Kernel {
    type Output;
    fn run(self, finder: impl Finder) -> Self::Output;
}

/// Runs `kernel` with the best instructions that this processor has.
pub fn dispatch<K: Kernel>(kernel: K) -> K::Output {
    #[cfg(target_arch = "x86_64")]
    if avx2::available() {
        // SAFETY: the processor has every feature that `avx2::run` enables.
        return unsafe { avx2::run(kernel) };
    }
    kernel.run(Portable)
}

/// Runs plain loops with the best instructions that this processor has. Mark the closure `#[inline(always)]`.
#[inline(always)]
pub fn vectorized<T>(work: impl FnOnce() -> T) -> T {
    struct Work<F>(F);
    impl<T, F: FnOnce() -> T> Kernel for Work<F> {
        type Output = T;

        #[inline(always)]
        fn run(self, _: impl Finder) -> T {
            self.0()
        }
    }
    dispatch(Work(work))
}

/// Eight bytes at a time, in ordinary registers.
#[derive(Clone, Copy)]
pub struct Portable;

impl Portable {
    const LOW: u64 = u64::from_ne_bytes([0x7f; 8]);

    /// Gathers the high bit of each byte that `test` gives.
    #[inline(always)]
    fn bits(window: &[u8; 64], test: impl Fn(u64) -> u64) -> u64 {
        window.as_chunks::<8>().0.iter().enumerate().fold(0, |found, (i, word)| {
            let high = test(u64::from_le_bytes(*word)) & !Portable::LOW;
            found | ((high >> 7).wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * i)
        })
    }
}

impl Finder for Portable {
    #[inline(always)]
    fn find<const N: usize>(self, window: &[u8; 64], bytes: [u8; N]) -> u64 {
        let is_zero = |word: u64| !(((word & Portable::LOW) + Portable::LOW) | word);
        Portable::bits(window, |word| {
            bytes.iter().fold(0, |any, byte| any | is_zero(word ^ u64::from_ne_bytes([*byte; 8])))
        })
    }

    #[inline(always)]
    fn find_ascii_from(self, window: &[u8; 64], least: u8) -> u64 {
        Portable::bits(window, |word| ((word & Portable::LOW) + u64::from_ne_bytes([128 - least; 8])) & !word)
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    /// Made only by `run`, so holding one shows that AVX2 is there.
    #[derive(Clone, Copy)]
    struct Avx2;

    pub fn available() -> bool {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("pclmulqdq")
            && is_x86_feature_detected!("popcnt")
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,pclmulqdq,popcnt")]
    pub fn run<K: super::Kernel>(kernel: K) -> K::Output {
        kernel.run(Avx2)
    }

    // SAFETY, for each block below: these work on registers alone, and `self` shows that the processor has them.
    impl Avx2 {
        #[inline(always)]
        fn bits(self, low: __m256i, high: __m256i) -> u64 {
            unsafe { u64::from(_mm256_movemask_epi8(low) as u32) | u64::from(_mm256_movemask_epi8(high) as u32) << 32 }
        }
    }

    impl super::Finder for Avx2 {
        #[inline(always)]
        fn between_pairs(self, bits: u64) -> u64 {
            unsafe {
                _mm_cvtsi128_si64(_mm_clmulepi64_si128::<0>(_mm_cvtsi64_si128(bits as i64), _mm_set1_epi8(-1))) as u64
            }
        }

        #[inline(always)]
        fn find<const N: usize>(self, window: &[u8; 64], bytes: [u8; N]) -> u64 {
            let [low, high]: [__m256i; 2] = bytemuck::cast(*window);
            unsafe {
                let (mut in_low, mut in_high) = (_mm256_setzero_si256(), _mm256_setzero_si256());
                for byte in bytes {
                    let wanted = _mm256_set1_epi8(byte as i8);
                    in_low = _mm256_or_si256(in_low, _mm256_cmpeq_epi8(low, wanted));
                    in_high = _mm256_or_si256(in_high, _mm256_cmpeq_epi8(high, wanted));
                }
                self.bits(in_low, in_high)
            }
        }

        #[inline(always)]
        fn find_ascii_from(self, window: &[u8; 64], least: u8) -> u64 {
            let [low, high]: [__m256i; 2] = bytemuck::cast(*window);
            unsafe {
                let below = _mm256_set1_epi8(least as i8 - 1);
                self.bits(_mm256_cmpgt_epi8(low, below), _mm256_cmpgt_epi8(high, below))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_all;
    use proptest::prelude::*;

    #[test]
    fn every_finder_agrees_with_a_plain_loop() {
        struct Find([u8; 64], u8);
        impl Kernel for Find {
            type Output = [u64; 3];
            fn run(self, finder: impl Finder) -> [u64; 3] {
                let found = finder.find(&self.0, [self.1, b',']);
                [found, finder.find_ascii_from(&self.0, self.1 & 127), finder.between_pairs(found)]
            }
        }
        let near = prop_oneof![Just(0), Just(1), Just(0x80), any::<u8>()];
        for_all(2000, (any::<u8>(), prop::collection::vec(near, 64)), |(byte, flips)| {
            let window: [u8; 64] = std::array::from_fn(|at| byte ^ flips[at]);
            let bits =
                |test: &dyn Fn(u8) -> bool| (0..64).filter(|i| test(window[*i])).fold(0, |found, i| found | 1 << i);
            let found: u64 = bits(&|b| b == byte || b == b',');
            let between = (0..64).fold(0, |odd, i| odd | u64::from((found << (63 - i)).count_ones() % 2) << i);
            let plain = [found, bits(&|b| (byte & 127..128).contains(&b)), between];
            assert_eq!([Find(window, byte).run(Portable), dispatch(Find(window, byte))], [plain, plain]);
        });
    }
}

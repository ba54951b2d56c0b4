//! Each primitive on each backend, against a plain statement of it.

use super::{Alphabet, Backend, Lanes, Quad, Simd, Vector, dispatch};
use crate::board::{Bitboard, Board};
use fastrand::Rng;

fn squares_where(cells: &Board, test: impl Fn(u8) -> bool) -> Bitboard {
    Bitboard::FULL.filter(|square| test(cells[square.index()])).collect()
}

fn check_cells(simd: impl Simd, rng: &mut Rng) {
    let cells: Board = [(); 64].map(|()| rng.u8(..));
    let (letter, squares) = (cells[rng.usize(..64)], Bitboard(rng.u64(..)));
    assert_eq!(simd.find(&cells, letter), squares_where(&cells, |cell| cell == letter));
    assert_eq!(simd.find_bit::<0>(&cells), squares_where(&cells, |cell| cell & 1 != 0));
    assert_eq!(simd.find_bit::<6>(&cells), squares_where(&cells, |cell| cell & 64 != 0));

    let order = [(); 64].map(|()| rng.u8(..64));
    assert_eq!(simd.permute(&cells, &order), order.map(|from| cells[usize::from(from)]));

    let (mut painted, mut expected) = (cells, cells);
    simd.paint(&mut painted, squares, letter);
    squares.for_each(|square| expected[square.index()] = letter);
    assert_eq!(painted, expected);

    let mut flags = cells.map(|cell| cell < 128);
    let before = squares_where(&cells, |cell| cell < 128);
    assert_eq!(simd.raise(&mut flags, squares), squares - before);
    assert_eq!(squares_where(&flags.map(u8::from), |flag| flag == 1), squares | before);
}

fn check_alphabet<const N: usize>(simd: impl Simd, rng: &mut Rng, letters: &[u8; N]) {
    let alphabet = Alphabet::new(*letters);
    for byte in 0..=255 {
        let mut cells = [(); 64].map(|()| letters[rng.usize(..N)]);
        cells[rng.usize(..64)] = byte;
        assert_eq!(simd.all_in(&cells, &alphabet), letters.contains(&byte), "{byte}");
        assert_eq!(simd.strangers(&cells, &alphabet).any(), !letters.contains(&byte), "{byte}");
    }
}

fn check_vector<V: Vector>(
    rng: &mut Rng,
    make: impl Fn(&[u64]) -> V,
    open: impl Fn(V) -> Vec<u64>,
) {
    let mut words = || [(); 8].map(|()| (rng.u64(..) >> rng.u8(..64)) * rng.u64(..2));
    let (a, b) = (words(), words());
    let check = |found: V, plain: &dyn Fn(u64, u64) -> u64| {
        for (lane, found) in open(found).into_iter().enumerate() {
            assert_eq!(found, plain(a[lane], b[lane]), "{a:x?} {b:x?}");
        }
    };
    let (x, y, all_ones) = (make(&a), make(&b), |holds: bool| if holds { !0 } else { 0 });
    check(x + y, &u64::wrapping_add);
    check(x - y, &u64::wrapping_sub);
    check((x & y) ^ (!x | y), &|a, b| (a & b) ^ (!a | b));
    check(x << (y & make(&[63; 8])), &|a, b| a << (b % 64));
    check(x >> (y & make(&[63; 8])), &|a, b| a >> (b % 64));
    check(x.is_equal(y), &|a, b| all_ones(a == b));
    check(x.is_zero(), &|a, _| all_ones(a == 0));
    check(x.decrement(), &|a, _| a.wrapping_sub(1));
    let (one, low_byte) = (make(&[1; 8]), make(&[0xff; 8]));
    check((x >> one).is_greater(y >> one), &|a, b| all_ones(a / 2 > b / 2));
    check((x & low_byte).smear_down(one), &|a, _| (a % 256 + 1).next_power_of_two() - 1);
    assert_eq!(x.any(), open(x).iter().any(|&lane| lane != 0));
}

fn check_lanes<S: Simd>(simd: S, rng: &mut Rng) {
    let mut words = || (0..S::Lanes::WIDTH).map(|_| rng.u64(..) * rng.u64(..2)).collect();
    let (a, wanted): (Vec<u64>, Vec<u64>) = (words(), words());
    let each = |plain: fn(u64) -> u32| a.iter().map(move |&lane| u64::from(plain(lane)));
    assert!(each(u64::count_ones).eq(simd.load(&a).count_ones().to_array()));
    assert!(each(u64::trailing_zeros).eq(simd.load(&a).trailing_zeros().to_array()));

    let (kept, count) = simd.load(&a).compress(simd.load(&wanted));
    let expected = a.iter().zip(&wanted).filter(|pair| *pair.1 != 0).map(|pair| pair.0);
    assert!(expected.eq(&kept.as_ref()[..count]));
    assert_eq!(simd.load(&[7u8]).to_array().as_ref()[..2], [7, 0]);
}

fn check_all(simd: impl Simd, rng: &mut Rng) {
    check_alphabet(simd, rng, b".BW");
    check_alphabet(simd, rng, b".pBR");
    check_alphabet(simd, rng, b".PNBRQKpnbrqk");
    for _ in 0..500 {
        check_cells(simd, rng);
        check_lanes(simd, rng);
        check_vector(rng, |words| simd.load(words), |lanes| lanes.to_array().as_ref().to_vec());
        check_vector(
            rng,
            |words| simd.quad(words[..4].try_into().unwrap()),
            |quad| quad.axes().to_vec(),
        );
    }
    assert_eq!(simd.quad([1, 2, 4, 9]).union(), 15);
}

#[test]
fn every_primitive_does_what_it_says_on_every_backend() {
    Backend::each(|backend| {
        println!("{backend:?}");
        let rng = &mut Rng::with_seed(512);
        dispatch!(check_all(rng))
    });
}

//! SHA-256 as FIPS 180-4 defines it, since the crate takes no dependency even for tests.

pub struct Sha256 {
    constants: [u32; 64],
    state: [u32; 8],
    pending: Vec<u8>,
    length: u64,
}

impl Sha256 {
    pub fn new() -> Self {
        let primes: Vec<u32> =
            (2..=311).filter(|&n| (2..n).all(|factor| n % factor != 0)).collect();
        let fraction = |root: f64| (root.fract() * 2f64.powi(32)) as u32;
        Self {
            constants: std::array::from_fn(|index| fraction(f64::from(primes[index]).cbrt())),
            state: std::array::from_fn(|index| fraction(f64::from(primes[index]).sqrt())),
            pending: Vec::new(),
            length: 0,
        }
    }

    pub fn update(&mut self, bytes: &[u8]) {
        self.length += bytes.len() as u64;
        self.pending.extend(bytes);
        while self.pending.len() >= 64 {
            self.compress();
            self.pending.drain(..64);
        }
    }

    pub fn finish(mut self) -> String {
        let bits = self.length * 8;
        self.update(&[0x80]);
        while self.pending.len() != 56 {
            self.update(&[0]);
        }
        self.update(&bits.to_be_bytes());
        self.state.map(|word| format!("{word:08x}")).concat()
    }

    fn compress(&mut self) {
        let mix = |word: u32, one, two| word.rotate_right(one) ^ word.rotate_right(two);
        let sum = |terms: &[u32]| terms.iter().fold(0u32, |sum, &term| sum.wrapping_add(term));
        let mut schedule = [0; 64];
        for (word, bytes) in schedule.iter_mut().zip(self.pending[..64].chunks(4)) {
            *word = u32::from_be_bytes(bytes.try_into().unwrap());
        }
        for round in 16..64 {
            let [w2, w7, w15, w16] = [2, 7, 15, 16].map(|back| schedule[round - back]);
            schedule[round] =
                sum(&[mix(w2, 17, 19) ^ w2 >> 10, w7, mix(w15, 7, 18) ^ w15 >> 3, w16]);
        }
        let mut working = self.state;
        for (word, constant) in schedule.into_iter().zip(self.constants) {
            let [a, b, c, d, e, f, g, h] = working;
            let t1 = sum(&[h, mix(e, 6, 11) ^ e.rotate_right(25), e & f | !e & g, constant, word]);
            let t2 = sum(&[mix(a, 2, 13) ^ a.rotate_right(22), a & b | c & (a | b)]);
            working = [sum(&[t1, t2]), a, b, c, sum(&[d, t1]), e, f, g];
        }
        self.state = std::array::from_fn(|index| sum(&[self.state[index], working[index]]));
    }
}

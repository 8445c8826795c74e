//! A board cut at its jumps.
//!
//! Stretch `i` is the squares from jump `i - 1` up to, but not including, jump `i`. The first
//! stretch begins at square 0, and the last ends just before the last square.

pub(super) struct Stretches<'a> {
    jumps: &'a [(u64, u64)],
    last: u64,
    /// The jumps before each bucket of `1 << shift` squares. There are about as many buckets as
    /// jumps, so a search in one is short unless the jumps are bunched.
    before_bucket: Vec<u32>,
    shift: u32,
    /// For each jump, the first of the jumps on adjacent squares that it belongs to.
    run_starts: Vec<u32>,
}

impl<'a> Stretches<'a> {
    pub(super) fn new(jumps: &'a [(u64, u64)], last: u64) -> Self {
        let shift = (last / (jumps.len() as u64 + 1)).max(1).ilog2() + 1;
        let mut before_bucket = vec![0; (last >> shift) as usize + 2];
        let mut run_starts: Vec<u32> = (0..jumps.len() as u32).collect();
        for (jump, &(from, _)) in jumps.iter().enumerate() {
            before_bucket[(from >> shift) as usize + 1] += 1;
            if jump > 0 && jumps[jump - 1].0 + 1 == from {
                run_starts[jump] = run_starts[jump - 1];
            }
        }
        for bucket in 1..before_bucket.len() {
            before_bucket[bucket] += before_bucket[bucket - 1];
        }
        Self { jumps, last, before_bucket, shift, run_starts }
    }

    /// The stretch that holds a square, which is also the number of jumps up to that square.
    #[inline]
    pub(super) fn of(&self, square: u64) -> usize {
        let bucket = (square >> self.shift) as usize;
        let [low, high] = [bucket, bucket + 1].map(|bucket| self.before_bucket[bucket] as usize);
        low + self.jumps[low..high].partition_point(|&(from, _)| from <= square)
    }

    /// The square just after a stretch.
    #[inline]
    pub(super) fn end(&self, stretch: usize) -> u64 {
        self.jumps.get(stretch).map_or(self.last, |&(from, _)| from)
    }

    /// The furthest square without a jump, up to a square in a known stretch, and its own stretch.
    #[inline]
    pub(super) fn plain_up_to(&self, square: u64, stretch: usize) -> (u64, usize) {
        if stretch > 0 && self.end(stretch - 1) == square {
            let run = self.run_starts[stretch - 1] as usize;
            (self.end(run) - 1, run)
        } else {
            (square, stretch)
        }
    }
}

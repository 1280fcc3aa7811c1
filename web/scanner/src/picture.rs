//! Turns a camera frame into black and white. The decoder's own way loses a bright screen in a dim room.

/// How far around a pixel its surroundings reach: several modules, yet less than a patch of glare.
const REACH: usize = 32;
/// How much darker than its surroundings a pixel must be, so that a plain area stays white.
const MARGIN: u32 = 4;

/// One brightness for each pixel, row by row.
pub struct Picture {
    pub width: usize,
    pub height: usize,
    grey: Vec<u8>,
}

impl Picture {
    /// From four bytes to a pixel. Green carries most of the brightness, and a camera resolves it best.
    pub fn of_frame(pixels: &[u8], width: usize, height: usize) -> Self {
        Self { width, height, grey: pixels.iter().skip(1).step_by(4).copied().collect() }
    }

    fn drawn(width: usize, height: usize, grey: impl Fn(usize, usize) -> u8) -> Self {
        let mut pixels = Vec::with_capacity(width * height);
        (0..height).for_each(|y| pixels.extend((0..width).map(|x| grey(x, y))));
        Self { width, height, grey: pixels }
    }

    fn at(&self, x: usize, y: usize) -> u16 {
        self.grey[y.min(self.height - 1) * self.width + x.min(self.width - 1)].into()
    }

    /// The square in the middle at twice the size, where the edges of small modules fall between pixels.
    pub fn zoomed(&self) -> Self {
        let side = self.width.min(self.height);
        let (left, top) = ((self.width - side) / 2, (self.height - side) / 2);
        Self::drawn(2 * side, 2 * side, |x, y| {
            let row = |y| self.at(left + x / 2, top + y) + self.at(left + x.div_ceil(2), top + y);
            ((row(y / 2) + row(y.div_ceil(2))) / 4) as u8
        })
    }

    /// Tells whether a pixel is darker than its surroundings.
    pub fn darkness(&self) -> impl Fn(usize, usize) -> bool {
        let stride = self.width + 1;
        // The sum of all that lies above and to the left of each corner.
        let mut sums = vec![0_u32; stride * (self.height + 1)];
        for (y, row) in self.grey.chunks(self.width).enumerate() {
            let mut in_row = 0;
            for (x, grey) in row.iter().enumerate() {
                in_row += u32::from(*grey);
                sums[(y + 1) * stride + x + 1] = sums[y * stride + x + 1] + in_row;
            }
        }
        move |x, y| {
            let (left, right) = (x.saturating_sub(REACH), self.width.min(x + REACH + 1));
            let (top, bottom) = (y.saturating_sub(REACH), self.height.min(y + REACH + 1));
            let strip = |y: usize| sums[y * stride + right] - sums[y * stride + left];
            let count = ((right - left) * (bottom - top)) as u32;
            (u32::from(self.at(x, y)) + MARGIN) * count < strip(bottom) - strip(top)
        }
    }
}

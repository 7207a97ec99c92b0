//! The union of many shapes, as the banded rectangles that a display server takes without sorting.

use std::iter::successors;

use bevy::math::{IRect, IVec2};

const WORD_PX: usize = u64::BITS as usize;

/// A bit for each pixel of an area whose top left is the origin.
#[derive(Default)]
pub struct Outline {
    /// Row after row. A word's lowest bit is its leftmost.
    words: Vec<u64>,
    words_in_a_row: usize,
}

impl Outline {
    /// Makes it the union of these shapes, each at its offset. What lies outside `size_px` is cut off.
    pub fn fill<'a>(
        &mut self,
        size_px: IVec2,
        shapes: impl IntoIterator<Item = (&'a [IRect], IVec2)>,
    ) {
        let stride = (size_px.x as usize).div_ceil(WORD_PX).max(1);
        self.words_in_a_row = stride;
        self.words.resize(stride * size_px.y as usize, 0);
        self.words.fill(0);
        for (rectangles, offset) in shapes {
            let cut = |corner: IVec2| {
                (corner + offset).clamp(IVec2::ZERO, size_px).as_usizevec2().to_array()
            };
            for it in rectangles {
                let ([mut left, top], [right, bottom]) = (cut(it.min), cut(it.max));
                while left < right {
                    let (word, skipped) = (left / WORD_PX, left % WORD_PX);
                    let length = (right - left).min(WORD_PX - skipped);
                    let bits = u64::MAX >> (WORD_PX - length) << skipped;
                    (top..bottom).for_each(|y| self.words[y * stride + word] |= bits);
                    left += length;
                }
            }
        }
    }

    /// Keeps only the columns that fill a whole stretch of `height_px` rows, which makes for fewer bands.
    pub fn coarsen(&mut self, height_px: usize) {
        let stride = self.words_in_a_row;
        for stretch in self.words.chunks_mut(stride * height_px) {
            let (first, rest) = stretch.split_at_mut(stride);
            for row in rest.chunks(stride) {
                first.iter_mut().zip(row).for_each(|(word, other)| *word &= other);
            }
            rest.chunks_mut(stride).for_each(|row| row.copy_from_slice(first));
        }
    }

    /// From the top down, and from left to right within rows of one height.
    pub fn bands(&self) -> Vec<IRect> {
        let (mut bands, mut rows) =
            (Vec::new(), self.words.chunks(self.words_in_a_row).zip(0..).peekable());
        while let Some((row, top)) = rows.next() {
            let mut bottom = top + 1;
            while rows.next_if(|(below, _)| *below == row).is_some() {
                bottom += 1;
            }
            let mut edges = edges_of(row);
            while let (Some(left), Some(right)) = (edges.next(), edges.next()) {
                bands.push(IRect::new(left as i32, top, right as i32, bottom));
            }
        }
        bands
    }
}

/// Where each stretch of set bits starts and ends, from left to right.
fn edges_of(row: &[u64]) -> impl Iterator<Item = usize> {
    let words_before = [&0].into_iter().chain(row);
    let pairs = row.iter().chain([&0]).zip(words_before);
    let changes = pairs.map(|(word, before)| word ^ (word << 1 | before >> (WORD_PX - 1)));
    changes.enumerate().filter(|(_, changes)| *changes != 0).flat_map(|(index, changes)| {
        successors(Some(changes), |bits| Some(bits & bits.wrapping_sub(1)))
            .take_while(|bits| *bits != 0)
            .map(move |bits| index * WORD_PX + bits.trailing_zeros() as usize)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bands_of(outline: &Outline) -> Vec<[i32; 4]> {
        outline.bands().iter().map(|it| [it.min.x, it.min.y, it.width(), it.height()]).collect()
    }

    fn outline_of(rectangles: &[IRect], corners: &[[i32; 2]]) -> Outline {
        let mut outline = Outline::default();
        outline.fill(IVec2::new(384, 12), corners.iter().map(|it| (rectangles, IVec2::from(*it))));
        outline
    }

    #[test]
    fn shapes_merge_into_bands_and_are_cut_at_the_edges() {
        let corners = [[30, 2], [-4, -2], [25, 0], [30, 8], [-50, 0], [380, 10]];
        assert_eq!(
            bands_of(&outline_of(&[IRect::new(0, 0, 10, 4)], &corners)),
            [
                [0, 0, 6, 2],
                [25, 0, 10, 2],
                [25, 2, 15, 2],
                [30, 4, 10, 2],
                [30, 8, 10, 2],
                [30, 10, 10, 2],
                [380, 10, 4, 2]
            ]
        );
    }

    #[test]
    fn stretches_of_any_start_and_length_come_back_whole() {
        for (x, width) in (0..130).flat_map(|x| (1..200).map(move |width| (x, width))) {
            let outline = outline_of(&[IRect::new(x, 3, x + width, 5)], &[[0, 0]]);
            assert_eq!(bands_of(&outline), [[x, 3, width, 2]]);
        }
    }

    #[test]
    fn a_coarser_outline_lies_within_the_fine_one() {
        let steps = Vec::from_iter((1..12).map(|y| IRect::new(70 - y, y, 70 + y, y + 1)));
        let mut outline = outline_of(&steps, &[[0, 0]]);
        outline.coarsen(4);
        assert_eq!(bands_of(&outline), [[66, 4, 8, 4], [62, 8, 16, 4]]);
    }
}

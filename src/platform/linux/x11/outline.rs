//! The union of many shapes, as the banded rectangles that the server takes without sorting.

use std::iter::successors;

use bevy::math::IVec2;
use x11rb::protocol::xproto::Rectangle;

const WORD_PX: usize = u64::BITS as usize;

#[derive(Default)]
pub struct Outline {
    /// A bit for each pixel, the lowest leftmost. No row ends in an empty word. Kept for their room.
    rows: Vec<Vec<u64>>,
}

impl Outline {
    /// What lies above or to the left of the origin is cut off.
    pub fn add(&mut self, rectangles: &[Rectangle], offset: IVec2) {
        let span = |start: i16, length: u16, offset: i32| {
            let start = i32::from(start) + offset;
            [start, start + i32::from(length)].map(|it| it.clamp(0, i16::MAX.into()) as usize)
        };
        for it in rectangles {
            let [mut left, right] = span(it.x, it.width, offset.x);
            let [top, bottom] = span(it.y, it.height, offset.y);
            if self.rows.len() < bottom {
                self.rows.resize_with(bottom, Vec::new);
            }
            while left < right {
                let (word, skipped) = (left / WORD_PX, left % WORD_PX);
                let length = (right - left).min(WORD_PX - skipped);
                let bits = u64::MAX >> (WORD_PX - length) << skipped;
                for row in &mut self.rows[top..bottom] {
                    if row.len() <= word {
                        row.resize(word + 1, 0);
                    }
                    row[word] |= bits;
                }
                left += length;
            }
        }
    }

    /// Leaves it empty.
    pub fn take_bands(&mut self) -> Vec<Rectangle> {
        let (mut bands, mut y) = (Vec::new(), 0);
        for alike in self.rows.chunk_by(|above, below| above == below) {
            let (mut edges, height) = (edges_of(&alike[0]), alike.len() as u16);
            while let (Some(left), Some(right)) = (edges.next(), edges.next()) {
                bands.push(Rectangle { x: left as i16, y, width: (right - left) as u16, height });
            }
            y += height as i16;
        }
        self.rows.iter_mut().for_each(Vec::clear);
        bands
    }
}

/// Where each stretch of set bits starts and ends, from left to right.
fn edges_of(row: &[u64]) -> impl Iterator<Item = usize> {
    let words_before = [&0].into_iter().chain(row);
    let pairs = row.iter().chain([&0]).zip(words_before);
    pairs.enumerate().flat_map(|(index, (word, before))| {
        let changes = word ^ (word << 1 | before >> (WORD_PX - 1));
        successors(Some(changes), |bits| Some(bits & bits.wrapping_sub(1)))
            .take_while(|bits| *bits != 0)
            .map(move |bits| index * WORD_PX + bits.trailing_zeros() as usize)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shapes_merge_into_bands_and_are_cut_at_the_origin() {
        let block = [Rectangle { x: 0, y: 0, width: 10, height: 4 }];
        let mut outline = Outline::default();
        for corner in [[30, 2], [-4, -2], [25, 0], [30, 8], [-50, 0]] {
            outline.add(&block, corner.into());
        }
        let bands: Vec<_> =
            outline.take_bands().iter().map(|it| (it.x, it.y, it.width, it.height)).collect();
        assert_eq!(
            bands,
            [(0, 0, 6, 2), (25, 0, 10, 2), (25, 2, 15, 2), (30, 4, 10, 2), (30, 8, 10, 4)]
        );
        assert!(outline.take_bands().is_empty());
    }

    #[test]
    fn stretches_of_any_start_and_length_come_back_whole() {
        let mut outline = Outline::default();
        for (x, width) in (0..130).flat_map(|x| (1..200).map(move |width| (x, width))) {
            outline.add(&[Rectangle { x, y: 3, width, height: 2 }], IVec2::ZERO);
            let bands = outline.take_bands();
            let bands: Vec<_> = bands.iter().map(|it| (it.x, it.y, it.width, it.height)).collect();
            assert_eq!(bands, [(x, 3, width, 2)]);
        }
    }
}

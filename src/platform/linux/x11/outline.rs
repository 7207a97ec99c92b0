//! The union of many shapes, as the banded rectangles that the server takes without sorting.

use bevy::math::IVec2;
use x11rb::protocol::xproto::Rectangle;

#[derive(Default)]
pub struct Outline {
    /// The starts and ends of each row's stretches, in any order. Kept for their room.
    rows: Vec<Vec<(i16, i16)>>,
}

impl Outline {
    /// What lies above or to the left of the origin is cut off.
    pub fn add(&mut self, rectangles: &[Rectangle], offset: IVec2) {
        let span = |start: i16, length: u16, offset: i32| {
            let start = i32::from(start) + offset;
            [start, start + i32::from(length)].map(|it| it.clamp(0, i16::MAX.into()) as i16)
        };
        for it in rectangles {
            let [left, right] = span(it.x, it.width, offset.x);
            let [top, bottom] = span(it.y, it.height, offset.y).map(|y| y as usize);
            if self.rows.len() < bottom {
                self.rows.resize_with(bottom, Vec::new);
            }
            if left < right {
                self.rows[top..bottom].iter_mut().for_each(|row| row.push((left, right)));
            }
        }
    }

    /// Leaves it empty.
    pub fn take_bands(&mut self) -> Vec<Rectangle> {
        let mut bands: Vec<Rectangle> = Vec::new();
        // Where the band that ends at the row above begins.
        let mut above = 0;
        for (y, row) in (0..).zip(&mut self.rows) {
            row.sort_unstable_by_key(|(left, _)| *left);
            row.dedup_by(|next, kept| {
                let runs_on = next.0 <= kept.1;
                kept.1 = if runs_on { kept.1.max(next.1) } else { kept.1 };
                runs_on
            });
            let stretches = row.drain(..).map(|(left, right)| (left, (right - left) as u16));
            let first = bands.len();
            bands.extend(stretches.map(|(x, width)| Rectangle { x, y, width, height: 1 }));
            let (earlier, new) = bands[above..].split_at_mut(first - above);
            let stretch = |it: &Rectangle| (it.x, it.width);
            if earlier.iter().map(stretch).eq(new.iter().map(stretch)) {
                earlier.iter_mut().for_each(|it| it.height += 1);
                bands.truncate(first);
            } else {
                above = first;
            }
        }
        bands
    }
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
}

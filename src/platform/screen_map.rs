//! Logical pixels for a desktop that counts in physical ones, with a scale for each monitor.
//!
//! Dividing each monitor by its own scale would leave gaps and overlaps between them, so they are
//! laid out anew, each against a neighbour.

use bevy::math::{Rect, Vec2};

use super::Monitor;

/// Each monitor as the system has it, and as the pets do.
#[derive(Default)]
pub struct ScreenMap(Vec<(Rect, Monitor)>);

impl ScreenMap {
    /// The monitors are in physical pixels, the primary one first.
    pub fn new(mut physical: Vec<Monitor>) -> Self {
        let mut map = Self::default();
        while !physical.is_empty() {
            let gap =
                |a: Rect, b: Rect| (a.min - b.max).max(b.min - a.max).max(Vec2::ZERO).length();
            let pairs = physical.iter().enumerate().flat_map(|(index, it)| {
                map.0.iter().map(move |placed| (gap(it.bounds, placed.0), index, placed))
            });
            let nearest = pairs.min_by(|a, b| a.0.total_cmp(&b.0));
            let monitor = physical[nearest.map_or(0, |it| it.1)].clone();
            let corner = nearest.map_or(monitor.bounds.min / monitor.scale, |(.., neighbour)| {
                corner_beside(neighbour, &monitor)
            });
            physical.remove(nearest.map_or(0, |it| it.1));
            let logical = |area: Rect| {
                let [min, max] = [area.min, area.max]
                    .map(|it| corner + (it - monitor.bounds.min) / monitor.scale);
                Rect { min, max }
            };
            let (bounds, work_area) = (logical(monitor.bounds), logical(monitor.work_area));
            map.0.push((monitor.bounds, Monitor { bounds, work_area, ..monitor }));
        }
        map
    }

    pub fn monitors(&self) -> Vec<Monitor> {
        self.0.iter().map(|(_, monitor)| monitor.clone()).collect()
    }

    pub fn point(&self, point_px: Vec2) -> Vec2 {
        self.seen_from(point_px, point_px)
    }

    /// By the monitor that the middle of its top is on, so that it keeps its shape.
    pub fn frame(&self, frame_px: Rect) -> Rect {
        let [min, max] = [frame_px.min, frame_px.max]
            .map(|it| self.seen_from(frame_px.center().with_y(frame_px.min.y), it));
        Rect { min, max }
    }

    /// Where a sprite's top left goes, by the monitor that its bottom is on.
    pub fn corner_px(&self, sprite: Rect) -> Vec2 {
        let nearest = self
            .nearest(sprite.center().with_y(sprite.center().y.midpoint(sprite.max.y)), |it| {
                it.1.bounds
            });
        nearest
            .map_or(sprite.min, |(physical, monitor)| {
                physical.min + (sprite.min - monitor.bounds.min) * monitor.scale
            })
            .round()
    }

    fn seen_from(&self, viewpoint_px: Vec2, point_px: Vec2) -> Vec2 {
        let nearest = self.nearest(viewpoint_px + 0.5, |it| it.0);
        nearest.map_or(point_px, |(physical, monitor)| {
            monitor.bounds.min + (point_px - physical.min) / monitor.scale
        })
    }

    fn nearest(
        &self,
        point: Vec2,
        area: impl Fn(&(Rect, Monitor)) -> Rect,
    ) -> Option<&(Rect, Monitor)> {
        let distance =
            |it: &&(Rect, Monitor)| point.distance_squared(point.clamp(area(it).min, area(it).max));
        self.0.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}

/// Edges that meet or are level stay so.
fn corner_beside((physical, placed): &(Rect, Monitor), monitor: &Monitor) -> Vec2 {
    let size = monitor.bounds.size() / monitor.scale;
    Vec2::from_array([0, 1].map(|axis| {
        let (min, max) = (monitor.bounds.min[axis], monitor.bounds.max[axis]);
        let mapped = |px: f32| placed.bounds.min[axis] + (px - physical.min[axis]) / placed.scale;
        let is_before =
            max <= physical.min[axis] || min < physical.min[axis] && max <= physical.max[axis];
        if is_before || max == physical.max[axis] { mapped(max) - size[axis] } else { mapped(min) }
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn monitors_of_different_scales_still_meet_and_points_come_back() {
        let monitor = |bounds, scale| Monitor { scale, ..Monitor::plain("", bounds) };
        let map = ScreenMap::new(vec![
            monitor(Rect::new(0.0, 0.0, 3840.0, 2160.0), 2.0),
            monitor(Rect::new(5760.0, 1080.0, 7260.0, 2580.0), 1.5),
            monitor(Rect::new(3840.0, 1080.0, 5760.0, 2160.0), 1.0),
            monitor(Rect::new(-2560.0, 0.0, 0.0, 1440.0), 1.25),
        ]);
        let bounds: Vec<Rect> = map.monitors().iter().map(|it| it.bounds).collect();
        for wanted in [
            [0., 0., 1920., 1080.],
            [1920., 0., 3840., 1080.],
            [3840., 0., 4840., 1000.],
            [-2048., 0., 0., 1152.],
        ] {
            assert!(
                bounds.contains(&Rect::new(wanted[0], wanted[1], wanted[2], wanted[3])),
                "{wanted:?} in {bounds:?}"
            );
        }
        for px in
            [[100.0, 100.0], [3840.0, 1500.0], [6000.0, 1200.0], [-1000.0, 700.0]].map(Vec2::from)
        {
            assert_eq!(map.corner_px(Rect::from_corners(map.point(px), map.point(px) + 20.0)), px);
        }
        assert_eq!(
            map.frame(Rect::new(3000.0, 1200.0, 4000.0, 1400.0)),
            Rect::new(1500.0, 600.0, 2000.0, 700.0)
        );
    }
}

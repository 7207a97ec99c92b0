//! Lines over time.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    Align2, Color32, FontId, Pos2, Rect, Sense, Shape, Ui, WidgetType,
    emath::{RectTransform, format_with_decimals_in_range},
    pos2, vec2,
};

use super::{Palette, widgets};
use crate::base::language::t;

const HEIGHT: f32 = 116.0;

pub struct Plot {
    pub name: String,
    /// How far back it goes, and the unit of that: `d` or `s`.
    pub past: (f32, &'static str),
    /// Between two marks of time.
    pub step: f32,
    pub values: RangeInclusive<f32>,
    /// Each point is a time, which is 0 now and negative before, and a value.
    pub lines: Vec<(Color32, Vec<Pos2>)>,
}

impl Plot {
    pub fn show(self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        let (area, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
        widgets::named(response, WidgetType::Label, &self.name);
        let ((past, unit), (least, most)) = (self.past, self.values.into_inner());
        let (painter, font) = (ui.painter(), FontId::proportional(11.0));
        let decimals = (1.5 - (most - least).log10()).ceil().clamp(0.0, 4.0) as usize;
        let marks = [least, least.midpoint(most), most].map(|level| {
            let label = format_with_decimals_in_range(level.into(), 0..=decimals);
            (level, painter.layout_no_wrap(label, font.clone(), palette.faint_ink))
        });
        let margin = marks.iter().map(|it| it.1.size().x).fold(0.0, f32::max) + 6.0;
        let frame = Rect::from_min_max(area.min + vec2(margin, 6.0), area.max - vec2(12.0, 18.0));
        let to_screen =
            RectTransform::from_to(Rect::from_min_max(pos2(-past, most), pos2(0.0, least)), frame);
        for (level, label) in marks {
            let left = to_screen * pos2(-past, level);
            painter.hline(frame.x_range(), left.y, (1.0, palette.line));
            painter.galley(
                left - label.size() * vec2(1.0, 0.5) - vec2(4.0, 0.0),
                label,
                palette.faint_ink,
            );
        }
        for ago in (0..=(past / self.step) as u32).map(|it| it as f32 * self.step) {
            let label = if ago == 0.0 { t!("plot-now") } else { t!("plot-ago", ago, unit) };
            let at = to_screen * pos2(-ago, least) + vec2(0.0, 4.0);
            painter.text(at, Align2::CENTER_TOP, label, font.clone(), palette.faint_ink);
        }
        let painter = ui.painter_at(frame.expand(3.0));
        for (colour, points) in self.lines {
            let points = Vec::from_iter(points.into_iter().map(|it| to_screen * it));
            points.last().map(|it| painter.circle_filled(*it, 2.5, colour));
            painter.add(Shape::line(points, (1.6, colour)));
        }
    }
}

//! The pack's state graph, with the current state lit.

use std::f32::consts::TAU;

use bevy_egui::egui::{
    Align2, Button, Color32, FontId, Pos2, Rect, Response, RichText, Sense, Shape, Stroke, Ui,
    Vec2, WidgetType, vec2,
};

use super::{ChosenPet, Palette, Services, widgets};
use crate::{
    base::{language::t, text},
    protocol::Command,
};

const HEIGHT: f32 = 136.0;
const NODE: Vec2 = vec2(84.0, 22.0);
const HUB: Vec2 = vec2(40.0, 22.0);
/// The rest are listed under the ring.
const MAX_ON_RING: usize = 14;

pub fn show(ui: &mut Ui, ChosenPet { status, detail, .. }: ChosenPet, services: &Services) {
    let palette = Palette::of(ui);
    let states = Vec::from_iter(detail.states.iter().filter(|it| !it.is_instinct));
    let is_led_to = |index| {
        states.iter().flat_map(|it| it.leads_to.iter().flatten()).any(|(to, _)| *to == index)
    };
    let is_linked = |index: &usize| {
        states[*index].has_weight || states[*index].leads_to.is_some() || is_led_to(*index)
    };
    let ring: Vec<usize> = (0..states.len()).filter(is_linked).take(MAX_ON_RING).collect();

    let height = if ring.len() > 8 { HEIGHT * 1.8 } else { HEIGHT };
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let radii = ((area.size() - NODE) / 2.0).min(vec2(210.0, f32::MAX));
    let node_of = |index: usize| {
        let turn = ring.iter().position(|it| *it == index)? as f32 / ring.len() as f32;
        Some(Rect::from_center_size(area.center() + Vec2::angled(TAU * (turn + 0.5)) * radii, NODE))
    };
    // States that may lead anywhere meet at a hub, which saves an arrow for every pair.
    let hub = Rect::from_center_size(area.center(), HUB);
    let has_hub = ring.iter().any(|index| states[*index].leads_to.is_none());
    for (&index, from) in ring.iter().filter_map(|index| Some((index, node_of(*index)?))) {
        let state = &states[index];
        let faint = palette.faint_ink.gamma_multiply(0.55);
        let colour = if state.name == status.state { palette.accent } else { faint };
        match &state.leads_to {
            Some(targets) => {
                for (to, share) in
                    targets.iter().filter_map(|(to, share)| Some((node_of(*to)?, *share)))
                {
                    arrow(ui, from, to, Stroke::new(1.0 + 1.6 * share, colour));
                }
            }
            None => arrow(ui, from, hub, Stroke::new(1.0, colour)),
        }
        if has_hub && state.has_weight {
            arrow(ui, hub, from, Stroke::new(1.0, faint));
        }
    }
    if has_hub {
        let (font, any) = (FontId::proportional(12.0), t!("inspector-any-state"));
        ui.painter().text(hub.center(), Align2::CENTER_CENTER, any, font, palette.faint_ink);
    }

    let button = |index: usize| {
        let is_current = states[index].name == status.state;
        let label = RichText::new(text::one_line(&states[index].name, 14)).small();
        Button::new(label).selected(is_current).corner_radius(11).truncate()
    };
    let force = |response: Response, index: usize| {
        let name = states[index].name.clone();
        if widgets::named(response, WidgetType::Button, &t!("inspector-force-state", name))
            .clicked()
        {
            services.link.send(Command::pose(&name, Some(status.id.clone()), None));
        }
    };
    ui.spacing_mut().button_padding = vec2(8.0, 2.0);
    ui.spacing_mut().interact_size.y = NODE.y;
    for (index, node) in ring.iter().filter_map(|index| Some((*index, node_of(*index)?))) {
        force(ui.place(node, button(index)), index);
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.label(RichText::new(t!("inspector-other-states")).small().weak());
        for index in (0..states.len()).filter(|index| !ring.contains(index)).take(200) {
            force(ui.add(button(index).wrap_mode(bevy_egui::egui::TextWrapMode::Extend)), index);
        }
    });
}

/// From the edge of one node to the edge of another, a little to the side so that the way back shows.
fn arrow(ui: &Ui, from: Rect, to: Rect, stroke: Stroke) {
    if from == to {
        ui.painter().circle_stroke(from.right_top() + vec2(-6.0, 0.0), 7.0, stroke);
        return;
    }
    let direction = (to.center() - from.center()).normalized();
    let aside = direction.rot90() * 3.0;
    let edge = |node: Rect, outward: Vec2| -> Pos2 {
        node.center()
            + aside
            + outward * ((node.size() / 2.0 + Vec2::splat(3.0)) / outward.abs()).min_elem()
    };
    let (start, tip) = (edge(from, direction), edge(to, -direction));
    let (base, wing) = (tip - direction * 8.0, direction.rot90() * 3.5);
    ui.painter().line_segment([start, base], stroke);
    let corners = vec![tip, base + wing, base - wing];
    ui.painter().add(Shape::convex_polygon(corners, stroke.color, (0.0, Color32::TRANSPARENT)));
}

//! The Poses page: one pet's menu of poses, their hotkeys, and its focus mode.

use std::sync::Arc;

use bevy_egui::egui::{Align, Button, Id, Layout, RichText, Sense, Ui, WidgetType, vec2};

use super::{
    Palette, Services, hotkey_field,
    layout::{self, Column},
    widgets,
};
use crate::{
    base::language::{from_pack, t},
    library::IndexedPack,
    pack::Pack,
    platform::Ability,
    protocol::{Command, Inspection, PetStatus, PoseKind, PoseView, Poses},
};

const PREVIEW_SIDE: f32 = 52.0;

pub fn show(ui: &mut Ui, view: &Inspection, services: &mut Services) {
    let (Some(pet), Some(poses)) = (view.chosen_pet(), &view.poses) else { return };
    let all = services.packs.all.clone().unwrap_or_default();
    let mut bodies = view.status.pets.iter().zip(&view.bodies);
    let own_key = bodies.find(|(it, _)| it.id == pet.id).map(|(_, body)| &body.pack);
    let own = own_key.and_then(|key| services.packs.working(key));
    layout::columns(ui, "poses", [layout::SIDE_WIDTH, 0.0], |ui, column| {
        if column == Column::Left {
            widgets::card(ui, &t!("panel-pet"), |ui| {
                widgets::pet_picker(ui, view, pet, &mut services.chosen, ui.available_width());
                let help = t!("poses-focus-help");
                widgets::explained(ui, (&t!("poses-focus"), &help), None, 50.0, |ui| {
                    services.switch(ui, "focus", Some(&pet.id), pet.focus)
                });
                let help = t!("poses-key-speed-help");
                let lack = view.survey.lack(Ability::KeyTiming);
                widgets::explained(ui, (&t!("poses-key-speed"), &help), lack, 50.0, |ui| {
                    services.switch(ui, "key_speed", Some(&pet.id), pet.key_speed)
                });
            });
            widgets::card(ui, &t!("poses-in-library"), |ui| to_add(ui, &all, poses, services));
        } else {
            widgets::card(ui, &t!("poses-in-menu"), |ui| {
                if !poses.has_hotkeys {
                    let why = view.survey.lack(Ability::Hotkeys).map(widgets::without_backticks);
                    let lack = why.map(|why| t!("poses-no-hotkeys", why));
                    ui.weak(lack.unwrap_or_else(|| t!("poses-hotkeys-on-desktop")));
                }
                view.status.hotkey_problems.iter().for_each(|it| widgets::warning(ui, it));
                for pack in &poses.missing {
                    ui.horizontal(|ui| {
                        remove_button(ui, pack, pet, services);
                        widgets::warning(ui, &t!("poses-missing", pack));
                    });
                }
                for pose in &poses.poses {
                    let lender = all.iter().find(|it| pose.pack == Some(it.key.to_string()));
                    let pack = if pose.pack.is_some() {
                        lender.and_then(|it| it.loaded.pack.as_ref())
                    } else {
                        own.as_ref()
                    };
                    ui.push_id(&pose.name, |ui| {
                        let lacks_hotkeys = view.survey.lack(Ability::Hotkeys).is_some();
                        row(ui, pose, pack, (pet, lacks_hotkeys), services)
                    });
                }
            });
        }
    });
}

/// A picture and two lines, with `controls` at the right.
pub fn line_up(
    ui: &mut Ui,
    (pack, state): (Option<&Arc<Pack>>, &str),
    [title, detail]: [&str; 2],
    services: &mut Services,
    controls: impl FnOnce(&mut Ui, &Services),
) {
    ui.horizontal(|ui| {
        let (well, picture) =
            ui.allocate_exact_size(vec2(PREVIEW_SIDE, PREVIEW_SIDE), Sense::hover());
        ui.painter().rect_filled(well, 6, Palette::of(ui).well);
        if let Some(pack) = pack.filter(|_| ui.is_rect_visible(well)) {
            let state = pack.pose_to_lend().map(|it| &it.state).or(pack.state(state));
            let clip = state.map_or(&pack.default_clip, |it| pack.emblem_of(it));
            let frame =
                if picture.hovered() { services.play(ui, clip) } else { clip.frames.len() / 2 };
            services.previews.draw(ui, well, pack, clip, frame, false);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            controls(ui, services);
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.add_space(8.0);
                widgets::one_line(ui, title);
                widgets::one_line(ui, RichText::new(detail).small().weak());
            });
        });
    });
}

fn row(
    ui: &mut Ui,
    pose: &PoseView,
    pack: Option<&Arc<Pack>>,
    (pet, lacks_hotkeys): (&PetStatus, bool),
    services: &mut Services,
) {
    let (name, this) = (&pose.name, || Some(pet.id.clone()));
    let set =
        |enabled, hotkey| Command::SetPose { name: name.clone(), pet: this(), enabled, hotkey };
    let detail = pose.pack.as_ref().map_or(name.clone(), |pack| t!("poses-from", name, pack));
    line_up(ui, (pack, name), [&from_pack(&pose.label), &detail], services, |ui, services| {
        let play = ui.add_enabled(pose.enabled, Button::new(t!("poses-play")));
        if widgets::named(play, WidgetType::Button, &t!("poses-play-name", name)).clicked() {
            services.link.send(Command::pose(name, this(), None));
        }
        let field = |ui: &mut Ui| {
            hotkey_field::show(
                ui,
                Id::new(("hotkey", name)),
                &t!("poses-hotkey-name", name),
                pose.hotkey.as_deref(),
                pose.suggested_hotkey.as_deref(),
            )
        };
        if let Some(typed) = ui.add_enabled_ui(!lacks_hotkeys, field).inner {
            services.link.send(set(None, Some(typed)));
        }
        let mut is_enabled = pose.enabled;
        if pose.kind != PoseKind::State
            && widgets::switch(ui, &mut is_enabled, &t!("poses-enable-name", name))
        {
            services.link.send(set(Some(is_enabled), None));
        }
        if pose.kind == PoseKind::Added {
            remove_button(ui, name, pet, services);
        }
    });
}

fn remove_button(ui: &mut Ui, name: &str, pet: &PetStatus, services: &Services) {
    if widgets::named(
        ui.button(t!("poses-remove")),
        WidgetType::Button,
        &t!("poses-remove-name", name),
    )
    .clicked()
    {
        services
            .link
            .send(Command::RemovePose { name: name.to_owned(), pet: Some(pet.id.clone()) });
    }
}

fn to_add(ui: &mut Ui, all: &[IndexedPack], poses: &Poses, services: &mut Services) {
    let mut lenders = all
        .iter()
        .filter(|it| it.loaded.pack.as_ref().is_some_and(|pack| pack.is_one_pose))
        .peekable();
    if lenders.peek().is_none() {
        ui.weak(t!("poses-none"));
    }
    for IndexedPack { key, loaded } in lenders {
        let (pack, about) = (key.to_string(), &loaded.about);
        let is_added = poses.poses.iter().any(|it| it.pack.as_ref() == Some(&pack));
        let name = about.shown_name();
        let lines = [&name, about.author.as_ref().unwrap_or(&pack)].map(String::as_str);
        line_up(ui, (loaded.pack.as_ref(), ""), lines, services, |ui, services| {
            let add = ui.add_enabled(
                !is_added,
                Button::new(if is_added { t!("poses-added") } else { t!("poses-add") }),
            );
            if widgets::named(add, WidgetType::Button, &t!("poses-add-name", pack)).clicked() {
                services
                    .link
                    .send(Command::AddPose { pack: pack.clone(), pet: Some(poses.pet.clone()) });
            }
        });
    }
}

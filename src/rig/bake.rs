//! A finished model: its mesh, its one texture, and each clip as joint tracks at true size.

use super::head::Head;
use std::sync::{Arc, OnceLock};

use bevy::math::{Affine3A, Vec3};
use image::RgbaImage;

use super::{
    Armature, Bone, Expressions, Humanoid, HumanoidMotion, Material, Mesh, Movement, Paint, Recipe,
    Site, Skeleton, SkeletonPose, Springs, Swing, Zone, Zones, atlas::make_atlas, gait,
    springs::STEP_SECONDS, zones::PosedSkin,
};

/// Of a mesh with more distinct vertices, only the outermost are measured in each frame.
const MOST_MEASURED_VERTICES: usize = 10_000;

/// All that a [`Rig`] is made from.
pub struct Blueprint {
    pub armature: Armature,
    pub springs: Springs,
    pub mesh: Mesh,
    pub expressions: Expressions,
    pub humanoid: Option<Humanoid>,
    pub motion: Option<HumanoidMotion>,
    pub materials: Vec<Material>,
    pub pictures: Vec<Paint>,
    pub picture_width_px: u32,
    pub recipes: Vec<Arc<Recipe>>,
    /// The recipe whose first frame is `height_metres` tall.
    pub idle: usize,
    pub height_metres: f32,
    /// In the order of [`Zone::ALL`]. One that is absent is guessed from the animal's shape.
    pub sites: [Option<Site>; 5],
}

/// A copy shares what is large.
#[derive(Debug, Clone)]
pub struct Rig {
    pub mesh: Arc<Mesh>,
    pub texture: Arc<RgbaImage>,
    pub expressions: Expressions,
    /// What it can lend to another humanoid.
    pub motion: Option<Arc<HumanoidMotion>>,
    pub(super) humanoid: Option<Humanoid>,
    pub materials: Vec<Material>,
    /// Its texels are meant to show as squares.
    pub is_crisp: bool,
    pub springs: Springs,
    /// The width, height and length of the standing animal.
    pub size: Vec3,
    pub(super) armature: Armature,
    /// Scales the model to its true size, and centres it.
    pub(super) to_metres: Affine3A,
    pub(super) sites: [Site; 5],
    pub(super) distinct_vertices: Vec<u32>,
    pub(super) owners: Vec<Bone>,
    pub(super) idle: usize,
    /// Each is baked when first wanted, so that listing a library bakes nothing.
    pub(super) takes: Vec<(Arc<Recipe>, Arc<OnceLock<Take>>)>,
    pub(super) head: Option<Head>,
}

/// One baked clip.
#[derive(Debug)]
pub struct Take {
    /// Never empty.
    pub frames: Vec<Still>,
    pub frame_seconds: f32,
    pub is_loop: bool,
    pub hangs: bool,
}

/// One frame. All but the pose is in metres from the point between the feet.
#[derive(Debug, Clone)]
pub struct Still {
    pub pose: SkeletonPose,
    /// Moves the posed model on to the floor, or to where it flies or hangs.
    pub shift: Vec3,
    pub min: Vec3,
    pub max: Vec3,
    /// The height of its lowest point that does not swing, since no one stands on their hair.
    sole: f32,
    pub zones: Zones,
}

impl Rig {
    /// Gives nothing if the standing model has no height to scale.
    pub fn new(blueprint: Blueprint) -> Option<Self> {
        let Blueprint { armature, mut mesh, recipes, idle, .. } = blueprint;
        for joint in &mut mesh.joints {
            joint.inverse_bind =
                Affine3A::from_scale(armature.scales[joint.bone]) * joint.inverse_bind;
        }
        let pose = recipes[idle].pose(&armature, 0);
        let standing =
            mesh.skinned(&armature.skeleton.worlds(&pose), &pose.morph_weights).positions();
        let (min, max) = bounds_of(&standing);
        let scale = blueprint.height_metres / (max.y - min.y);
        let to_metres = Affine3A::from_scale(Vec3::splat(scale))
            * Affine3A::from_translation(-min.midpoint(max).with_y(min.y));
        let size = (max - min) * scale;
        if !(to_metres.is_finite() && scale > 0.0 && size.max_element() < size.y * 100.0) {
            return None;
        }

        let heights: Vec<f32> =
            standing.iter().map(|it| (it.y - min.y) / (max.y - min.y)).collect();
        let (materials, pictures) = (&blueprint.materials, &blueprint.pictures);
        let texture =
            make_atlas(&mut mesh, materials, pictures, blueprint.picture_width_px, &heights);

        let mut distinct_vertices = mesh.distinct_vertices();
        let has_own_morphs = pose.morph_weights.len() > blueprint.expressions.weight_count();
        if distinct_vertices.len() > MOST_MEASURED_VERTICES && !has_own_morphs {
            distinct_vertices = mesh.outermost(&distinct_vertices);
        }
        let point = |index: &u32| to_metres.transform_point3(standing[*index as usize]);
        let guess = |zone| {
            let points: Vec<Vec3> = distinct_vertices.iter().map(point).collect();
            Site::nearest_to(Zones::typical(size)[zone], &points)
        };
        let owner =
            |index: &u32| mesh.joints[mesh.vertices[*index as usize].joints[0] as usize].bone;
        Some(Self {
            head: match &blueprint.humanoid {
                Some(humanoid) => {
                    Head::of_humanoid(humanoid, &blueprint.expressions, &armature.skeleton, &pose)
                }
                None => Head::find(&armature.skeleton, blueprint.sites[Zone::Head as usize], &pose),
            },
            sites: Zone::ALL.map(|it| blueprint.sites[it as usize].unwrap_or_else(|| guess(it))),
            owners: distinct_vertices.iter().map(owner).collect(),
            takes: recipes.into_iter().map(|recipe| (recipe, Arc::default())).collect(),
            is_crisp: !pictures.is_empty() && pictures.iter().all(|it| it.is_crisp),
            distinct_vertices,
            mesh: Arc::new(mesh),
            texture: Arc::new(texture),
            expressions: blueprint.expressions,
            humanoid: blueprint.humanoid,
            motion: blueprint.motion.map(Arc::new),
            materials: materials.clone(),
            springs: blueprint.springs,
            size,
            armature,
            to_metres,
            idle,
        })
    }

    pub fn is_humanoid(&self) -> bool {
        self.humanoid.is_some()
    }

    /// A copy with one more take, and that take's number. Only a humanoid can give one.
    pub fn performing(&self, motion: &HumanoidMotion) -> Option<(Self, usize)> {
        let animation = self.humanoid.as_ref()?.performing(
            motion,
            self.skeleton(),
            !self.expressions.is_empty(),
        );
        let movement = Movement::Played {
            animation: self.armature.animations.len(),
            start_seconds: 0.0,
            drift: None,
        };
        let seconds = motion.seconds.max(HumanoidMotion::FPS.recip());
        let recipe = Recipe {
            is_steady: true,
            ..Recipe::spanning(movement, seconds, HumanoidMotion::FPS, false)
        };
        let mut rig = self.clone();
        rig.armature.animations.push(animation);
        rig.takes.push((Arc::new(recipe), Arc::default()));
        Some((rig, self.takes.len()))
    }

    pub fn recipe(&self, take: usize) -> &Recipe {
        &self.takes[take].0
    }

    pub fn skeleton(&self) -> &Skeleton {
        &self.armature.skeleton
    }

    pub fn animation_names(&self) -> impl Iterator<Item = &str> {
        self.armature.animations.iter().map(|it| it.name.as_str())
    }

    pub fn material_of(&self, vertex: usize) -> &Material {
        &self.materials[self.mesh.vertices[vertex].material as usize]
    }

    pub fn take(&self, index: usize) -> &Take {
        let (recipe, take) = &self.takes[index];
        take.get_or_init(|| self.bake(recipe))
    }

    /// Bakes every clip now, so that none holds up a frame when it first plays.
    pub fn bake_ahead(&self) {
        (0..self.takes.len()).for_each(|index| _ = self.take(index));
    }

    /// One frame, without baking the rest of its clip. It rests on the floor.
    pub fn still(&self, take: usize, frame: usize) -> Still {
        let still = self.measure(self.takes[take].0.pose(&self.armature, frame));
        let shift = Vec3::Y * -still.sole;
        still.shifted(shift)
    }

    /// In metres a second. Nothing if those feet do not move back along the floor.
    pub fn walk_speed(&self, take: usize, feet: &[Bone]) -> Option<f32> {
        let metres = self.to_metres.x_axis.x;
        gait::walk_speed(&self.armature, &self.takes[take].0, feet, metres, self.size.y)
    }

    /// Every bone's place, for an animal that stands at `place`.
    pub fn bones(&self, still: &Still, place: Affine3A) -> Vec<Affine3A> {
        let root = place * Affine3A::from_translation(still.shift) * self.to_metres;
        self.skeleton().worlds(&still.pose).into_iter().map(|world| root * world).collect()
    }

    /// Every vertex's position and normal, for an animal that stands at `place`.
    pub fn surface(&self, still: &Still, place: Affine3A) -> (Vec<Vec3>, Vec<Vec3>) {
        let skin = self
            .mesh
            .skinned(&self.bones(still, place), &self.expressions.morph_weights(&still.pose));
        (skin.positions(), skin.normals())
    }

    /// Moves its spring bones on by one step, for an animal that stands at `place`.
    pub fn swing(&self, still: &Still, place: Affine3A, swing: &mut Swing) {
        let root = place * Affine3A::from_translation(still.shift) * self.to_metres;
        // Springs are tuned for the model's own size.
        let in_own_units = Affine3A::from_scale(Vec3::splat(root.y_axis.length().recip())) * root;
        self.springs.step(self.skeleton(), &still.pose, in_own_units, swing);
    }

    /// Each frame's pose. Springs first settle, through the end of a loop or else at the first frame.
    fn poses(&self, recipe: &Recipe) -> Vec<SkeletonPose> {
        const SETTLING_SECONDS: f32 = 2.0;
        const MOST_STEPS_A_FRAME: f32 = 30.0;
        let frames_a_step = (STEP_SECONDS / recipe.frame_seconds).max(1.0 / MOST_STEPS_A_FRAME);
        let (mut swing, mut at) =
            (Swing::default(), -SETTLING_SECONDS / STEP_SECONDS * frames_a_step);
        let pose = |frame: usize| {
            while at <= frame as f32 && !self.springs.is_empty() {
                let within = if recipe.is_loop {
                    at.rem_euclid(recipe.frame_count as f32)
                } else {
                    at.max(0.0)
                };
                self.springs.step(
                    self.skeleton(),
                    &recipe.pose_at(&self.armature, within),
                    Affine3A::IDENTITY,
                    &mut swing,
                );
                at += frames_a_step;
            }
            let mut pose = recipe.pose(&self.armature, frame);
            self.springs.apply(&swing, &mut pose);
            pose
        };
        (0..recipe.frame_count).map(pose).collect()
    }

    fn bake(&self, recipe: &Recipe) -> Take {
        let frames: Vec<Still> =
            self.poses(recipe).into_iter().map(|pose| self.measure(pose)).collect();
        // It hangs from where its scruff is when it stands, or higher if its feet would touch.
        let hook = recipe.hangs.then(|| {
            let standing = self.still(self.idle, 0);
            let drops = frames.iter().map(|still| still.zones[Zone::Scruff].y - still.min.y);
            let scruff = standing.zones[Zone::Scruff];
            scruff.with_y(drops.fold(scruff.y, f32::max))
        });
        let lowest = frames.iter().map(|it| it.sole).reduce(f32::min).filter(|_| recipe.is_steady);
        let place = |(index, still): (usize, Still)| {
            let shift = hook.map_or(Vec3::Y * -lowest.unwrap_or(still.sole), |it| {
                it - still.zones[Zone::Scruff]
            });
            still.shifted(shift + Vec3::Y * recipe.lift_at(index))
        };
        let frames = frames.into_iter().enumerate().map(place).collect();
        let Recipe { frame_seconds, is_loop, hangs, .. } = *recipe;
        Take { frames, frame_seconds, is_loop, hangs }
    }

    pub(super) fn measure(&self, pose: SkeletonPose) -> Still {
        let worlds = self.skeleton().worlds(&pose).into_iter();
        let worlds: Vec<Affine3A> = worlds.map(|world| self.to_metres * world).collect();
        // An expression does not change how much room it takes.
        let has_own_morphs = pose.morph_weights.len() > self.expressions.weight_count();
        let skin =
            self.mesh.skinned(&worlds, if has_own_morphs { &pose.morph_weights } else { &[] });
        let points: Vec<Vec3> =
            self.distinct_vertices.iter().map(|it| skin.position(*it)).collect();
        let (min, max) = bounds_of(&points);
        let skin = PosedSkin {
            worlds: &worlds,
            points: &points,
            owners: &self.owners,
            height: max.y - min.y,
        };
        let zones = Zones(self.sites.map(|site| site.locate(&skin)));
        let swings = self.springs.swinging_bones(self.skeleton());
        let firm = points.iter().zip(&self.owners).filter(|(_, bone)| !swings[**bone]);
        let sole = firm.map(|(point, _)| point.y).reduce(f32::min).unwrap_or(min.y);
        Still { pose, shift: Vec3::ZERO, min, max, sole, zones }
    }
}

impl Take {
    /// The frame that shows `seconds` in, the one after it, and how far on toward that it is.
    pub fn frames_at(&self, seconds: f32) -> (usize, usize, f32) {
        let (position, count) = (seconds / self.frame_seconds, self.frames.len());
        let frame = position as usize % count;
        let next = if self.is_loop { (frame + 1) % count } else { (frame + 1).min(count - 1) };
        (frame, next, position.fract())
    }
}

impl Still {
    fn shifted(self, shift: Vec3) -> Self {
        let zones = self.zones.map(|point| point + shift);
        Self {
            shift,
            min: self.min + shift,
            max: self.max + shift,
            sole: self.sole + shift.y,
            zones,
            ..self
        }
    }

    /// The frame that is `share` of the way to `other`.
    pub fn toward(&self, other: &Self, share: f32) -> Self {
        Self {
            pose: self.pose.toward(&other.pose, share),
            shift: self.shift.lerp(other.shift, share),
            min: self.min.lerp(other.min, share),
            max: self.max.lerp(other.max, share),
            sole: self.sole + (other.sole - self.sole) * share,
            zones: Zones(Zone::ALL.map(|zone| self.zones[zone].lerp(other.zones[zone], share))),
        }
    }
}

pub(super) fn bounds_of(points: &[Vec3]) -> (Vec3, Vec3) {
    let (mut min, mut max) = (Vec3::MAX, Vec3::MIN);
    for point in points {
        (min, max) = (min.min(*point), max.max(*point));
    }
    (min, max)
}

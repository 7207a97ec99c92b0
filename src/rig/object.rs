//! A model that has no clips, such as a sofa or a ball.

use std::sync::Arc;

use bevy::math::Affine3A;

use super::{
    Armature, Asset, Expressions, Movement, Recipe, Rig, Site, Springs, Still, Take,
    atlas::make_atlas, bake::bounds_of,
};

const PICTURE_WIDTH_PX: u32 = 1024;

impl Rig {
    /// It keeps the size and the origin that its file gives it. Gives nothing if those are no numbers.
    pub fn of_object(asset: Asset) -> Option<Self> {
        let Asset { skeleton, mut mesh, materials, pictures, .. } = asset;
        let pose = skeleton.rest.clone();
        let points = mesh.skinned(&skeleton.worlds(&pose), &pose.morph_weights).positions();
        points.iter().all(|it| it.is_finite()).then_some(())?;
        let (min, max) = bounds_of(&points);
        let unshaded = vec![1.0; points.len()];
        let texture = make_atlas(&mut mesh, &materials, &pictures, PICTURE_WIDTH_PX, &unshaded);
        let recipe = Recipe::spanning(Movement::Held(pose.clone()), 1.0, 1.0, true);
        let rig = Self {
            distinct_vertices: (0..points.len() as u32).collect(),
            is_crisp: !pictures.is_empty() && pictures.iter().all(|it| it.is_crisp),
            mesh: Arc::new(mesh),
            texture: Arc::new(texture),
            expressions: Expressions::default(),
            humanoid: None,
            motion: None,
            materials,
            springs: Springs::default(),
            size: max - min,
            armature: Armature::new(skeleton, Vec::new(), Vec::new(), &[]),
            to_metres: Affine3A::IDENTITY,
            sites: [Site::Point(0); 5],
            owners: Vec::new(),
            idle: 0,
            takes: vec![(Arc::new(recipe), Arc::default())],
            head: None,
        };
        let frames = vec![rig.measure(pose)];
        rig.takes[0].1.get_or_init(|| Take {
            frames,
            frame_seconds: 1.0,
            is_loop: true,
            hangs: false,
        });
        Some(rig)
    }

    /// The first frame of its idle clip, which for an object is the only one.
    pub fn at_rest(&self) -> &Still {
        &self.take(self.idle).frames[0]
    }
}

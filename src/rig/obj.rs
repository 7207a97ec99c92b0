//! One frame of a model as a Wavefront OBJ.
//!
//! Not translated: it is the content of files.

use std::io::{self, Write};

use bevy::math::{Affine3A, Vec3};

use super::{Rig, Take, Zone};

/// The program that these frames are for gives every model's files the same names.
pub const TEXTURE_FILE: &str = "cat.png";
pub const MATERIAL_FILE: &str = "cat.mtl";
pub const MATERIAL_LIBRARY: &str = "newmtl pet\nKd 1 1 1\nmap_Kd cat.png\n";

/// The origin is between the feet, or at the scruff of one that hangs.
pub fn write_obj(rig: &Rig, take: &Take, frame: usize, out: &mut impl Write) -> io::Result<()> {
    let still = &take.frames[frame];
    let origin = if take.hangs { still.zones[Zone::Scruff] } else { Vec3::ZERO };
    let (positions, normals) = rig.surface(still, Affine3A::from_translation(-origin));
    writeln!(out, "mtllib {MATERIAL_FILE}\nusemtl pet")?;
    for ((at, normal), vertex) in positions.iter().zip(&normals).zip(&rig.mesh.vertices) {
        writeln!(out, "v {:.5} {:.5} {:.5}", at.x, at.y, at.z)?;
        writeln!(out, "vt {:.5} {:.5}", vertex.uv.x, 1.0 - vertex.uv.y)?;
        writeln!(out, "vn {:.3} {:.3} {:.3}", normal.x, normal.y, normal.z)?;
    }
    for triangle in &rig.mesh.triangles {
        let [a, b, c] = triangle.map(|index| index + 1);
        writeln!(out, "f {a}/{a}/{a} {b}/{b}/{b} {c}/{c}/{c}")?;
    }
    Ok(())
}

//! A glTF's buffers, and the numbers in them.

use super::compression::{self, DRACO, meshopt_of};
use serde_json::Value;
use std::{cell::Cell, collections::HashMap};

use base64::{Engine, engine::general_purpose::STANDARD};
use gltf::json::{
    Accessor, Index, Root, accessor::ComponentType, buffer::View, validation::Checked::Valid,
};
use percent_encoding::percent_decode_str;

use super::{FileReader, ReadError, Result, damaged, get, limit, require};
use crate::base::language::{phrase, t};

/// A small file can name the same data any number of times.
const MAX_NUMBERS: usize = 64_000_000;
const MAX_BUFFER_BYTES: usize = 512 << 20;

pub(super) struct Data<'a> {
    pub root: &'a Root,
    buffers: Vec<Vec<u8>>,
    /// What was compressed, by the index of its view or its accessor.
    unpacked_views: HashMap<usize, Vec<u8>>,
    unpacked_accessors: HashMap<usize, Vec<f32>>,
    pub read_file: FileReader<'a>,
    numbers_read: Cell<usize>,
}

/// Where evenly spaced rows of numbers lie.
struct RowLayout {
    view: Index<View>,
    offset: u64,
    rows: usize,
    width: usize,
    kind: ComponentType,
    is_normalised: bool,
}

impl<'a> Data<'a> {
    pub fn new(
        root: &'a Root,
        document: &Value,
        mut binary: Option<Vec<u8>>,
        read_file: FileReader<'a>,
    ) -> Result<Self> {
        let (buffers, unpacked_views, unpacked_accessors) = Default::default();
        let mut data = Self {
            root,
            buffers,
            unpacked_views,
            unpacked_accessors,
            read_file,
            numbers_read: Cell::new(0),
        };
        let mut total_bytes = 0;
        for (index, buffer) in root.buffers.iter().enumerate() {
            let bytes = match &buffer.uri {
                // It is only for programs that cannot unpack the rest, and need not be there.
                _ if meshopt_of(&document["buffers"][index])
                    .is_some_and(|it| it["fallback"] == true) =>
                {
                    Vec::new()
                }
                Some(uri) => data.fetch(uri)?,
                None => binary.take().unwrap_or_default(),
            };
            total_bytes += bytes.len();
            limit(total_bytes, MAX_BUFFER_BYTES, |most| t!("gltf-too-many-bytes", most))?;
            data.buffers.push(bytes);
        }
        data.unpack_all(document, total_bytes)?;
        Ok(data)
    }

    fn unpack_all(&mut self, document: &Value, mut total_bytes: usize) -> Result<()> {
        use compression::number;
        let list = |parent: &Value, key| parent[key].as_array().cloned().unwrap_or_default();
        for (index, view) in list(document, "bufferViews").iter().enumerate() {
            let Some(extension) = meshopt_of(view) else { continue };
            total_bytes = total_bytes.saturating_add(
                number(extension, "count").saturating_mul(number(extension, "byteStride")),
            );
            limit(total_bytes, MAX_BUFFER_BYTES, |most| t!("gltf-too-many-bytes", most))?;
            let packed = self.part_of(
                number(extension, "buffer"),
                number(extension, "byteOffset"),
                number(extension, "byteLength"),
            )?;
            self.unpacked_views.insert(index, compression::unpack_meshopt(extension, packed)?);
        }
        for primitive in list(document, "meshes").iter().flat_map(|it| list(it, "primitives")) {
            let Some(extension) = primitive["extensions"].get(DRACO) else { continue };
            let accessors = compression::unpack_draco(
                &primitive,
                self.view(Index::new(number(extension, "bufferView") as u32))?,
            )?;
            total_bytes += accessors.iter().map(|it| it.1.len() * 4).sum::<usize>();
            limit(total_bytes, MAX_BUFFER_BYTES, |most| t!("gltf-too-many-bytes", most))?;
            self.unpacked_accessors.extend(accessors);
        }
        Ok(())
    }

    fn part_of(&self, buffer: usize, start: usize, length: usize) -> Result<&[u8]> {
        let bytes = self.buffers.get(buffer).and_then(|it| it.get(start..)?.get(..length));
        bytes.ok_or_else(|| damaged(phrase!("gltf-cause-cut-short")))
    }

    /// The bytes in a `data:` address, or of a file beside the glTF.
    pub fn fetch(&self, uri: &str) -> Result<Vec<u8>> {
        if let Some((_, encoded)) = uri.strip_prefix("data:").and_then(|it| it.split_once(',')) {
            return STANDARD.decode(encoded).map_err(damaged);
        }
        let path = percent_decode_str(uri).decode_utf8_lossy();
        (self.read_file)(&path).map_err(|cause| ReadError::File { path: path.into_owned(), cause })
    }

    pub fn view(&self, index: Index<View>) -> Result<&[u8]> {
        let view = get(self.root, index)?;
        let (start, length) = (view.byte_offset.unwrap_or_default().0, view.byte_length.0);
        match self.unpacked_views.get(&index.value()) {
            Some(bytes) => Ok(bytes),
            None => self.part_of(view.buffer.value(), start as usize, length as usize),
        }
    }

    /// An accessor's rows, each cut or filled with zeros to `WIDTH` numbers.
    pub fn rows<const WIDTH: usize>(&self, index: Index<Accessor>) -> Result<Vec<[f32; WIDTH]>> {
        let (numbers, width) = self.numbers(index)?;
        let fit = |row: &[f32]| std::array::from_fn(|at| row.get(at).copied().unwrap_or(0.0));
        Ok(numbers.chunks(width).map(fit).collect())
    }

    /// An accessor's numbers, and how many make a row.
    pub fn numbers(&self, index: Index<Accessor>) -> Result<(Vec<f32>, usize)> {
        let accessor = get(self.root, index)?;
        let (Valid(kind), Valid(shape)) = (accessor.component_type, accessor.type_) else {
            return Err(damaged(phrase!("gltf-cause-unknown-type")));
        };
        let (rows, width) = (accessor.count.0 as usize, shape.multiplicity());
        let total = self.numbers_read.get().saturating_add(rows.saturating_mul(width));
        limit(total, MAX_NUMBERS, |most| t!("gltf-too-many-numbers", most))?;
        self.numbers_read.set(total);

        let (kind, is_normalised) = (kind.0, accessor.normalized);
        let layout =
            |view, offset, rows| RowLayout { view, offset, rows, width, kind, is_normalised };
        let mut numbers = match accessor.buffer_view {
            Some(view) => {
                self.unpack(layout(view, accessor.byte_offset.unwrap_or_default().0, rows))?
            }
            None => match self.unpacked_accessors.get(&index.value()) {
                Some(numbers) => {
                    require(
                        numbers.len() % width == 0 && accessor.sparse.is_none(),
                        phrase!("gltf-cause-draco-misfit"),
                    )?;
                    numbers
                        .iter()
                        .map(|it| if is_normalised { normalised(*it, kind) } else { *it })
                        .collect()
                }
                None => vec![0.0; rows * width],
            },
        };
        if let Some(sparse) = &accessor.sparse {
            let (count, places, values) =
                (sparse.count.0 as usize, &sparse.indices, &sparse.values);
            let Valid(place_kind) = places.component_type else {
                return Err(damaged(phrase!("gltf-cause-unknown-type")));
            };
            require(count <= rows, phrase!("gltf-cause-sparse-long"))?;
            let places = layout(places.buffer_view, places.byte_offset.0, count);
            let places = self.unpack(RowLayout {
                width: 1,
                kind: place_kind.0,
                is_normalised: false,
                ..places
            })?;
            let values = self.unpack(layout(values.buffer_view, values.byte_offset.0, count))?;
            for (place, row) in places.into_iter().zip(values.chunks(width)) {
                require((place as usize) < rows, phrase!("gltf-cause-sparse-range"))?;
                numbers[place as usize * width..][..width].copy_from_slice(row);
            }
        }
        require(numbers.iter().all(|it| it.is_finite()), phrase!("gltf-cause-not-finite"))?;
        Ok((numbers, width))
    }

    fn unpack(&self, layout: RowLayout) -> Result<Vec<f32>> {
        let RowLayout { view, offset, rows, width, kind, is_normalised } = layout;
        let row_bytes = width * kind.size();
        let stride = get(self.root, view)?.byte_stride.map_or(row_bytes, |it| it.0.max(row_bytes));
        let bytes = self.view(view)?.get(offset as usize..).unwrap_or_default();
        let needed = rows.saturating_sub(1).saturating_mul(stride).saturating_add(row_bytes);
        require(rows == 0 || needed <= bytes.len(), phrase!("gltf-cause-cut-short"))?;
        let mut numbers = Vec::with_capacity(rows * width);
        for row in bytes.chunks(stride).take(rows) {
            numbers.extend(
                row[..row_bytes].chunks(kind.size()).map(|it| number(it, kind, is_normalised)),
            );
        }
        Ok(numbers)
    }
}

fn number(bytes: &[u8], kind: ComponentType, is_normalised: bool) -> f32 {
    let value = match (kind, bytes) {
        (ComponentType::F32, &[a, b, c, d]) => f32::from_le_bytes([a, b, c, d]),
        (_, &[a, b, c, d]) => u32::from_le_bytes([a, b, c, d]) as f32,
        (ComponentType::I16, &[a, b]) => i16::from_le_bytes([a, b]).into(),
        (_, &[a, b]) => u16::from_le_bytes([a, b]).into(),
        (ComponentType::I8, _) => bytes[0].cast_signed().into(),
        _ => bytes[0].into(),
    };
    if is_normalised { normalised(value, kind) } else { value }
}

fn normalised(value: f32, kind: ComponentType) -> f32 {
    let largest = match kind {
        ComponentType::F32 => return value,
        ComponentType::U32 => u32::MAX as f32,
        ComponentType::I16 => i16::MAX.into(),
        ComponentType::U16 => u16::MAX.into(),
        ComponentType::I8 => i8::MAX.into(),
        ComponentType::U8 => u8::MAX.into(),
    };
    (value / largest).max(-1.0)
}

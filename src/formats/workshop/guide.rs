//! `ai_asset_prompts`, and the prompts that a full pet gets when it has none.

use crate::{
    base::{language::t, text},
    formats::common::fields::at_most,
    pack::guide::{LANGUAGES, Prompt},
    syntax::json::Field,
};

const MAX_PROMPTS: usize = 200;
const MAX_PROMPT_CHARS: usize = 8000;

/// In the order of [`LANGUAGES`].
// Not translated: each is in its own language.
const TEMPLATES: [&str; 10] = [
    "I will first upload a picture of my character, or of a style to follow. Draw that character as a desktop pet in the pose \"{pose}\", facing right, as one loop of six frames at the same size and centre. Give me six separate transparent-background PNG images, frame_01.png through frame_06.png: no grid, no sprite sheet, no text, no watermark.",
    "我會先上傳角色或畫風的參考圖。請把這個角色畫成桌面寵物，動作是「{pose}」，面向右方，六格連成一個循環，大小與中心保持一致。請給我六張各自獨立、背景透明的 PNG，從 frame_01.png 到 frame_06.png；不要網格、不要 sprite sheet、不要文字、不要浮水印。",
    "我会先上传角色或画风的参考图。请把这个角色画成桌面宠物，动作是“{pose}”，面向右方，六帧连成一个循环，大小与中心保持一致。请给我六张各自独立、背景透明的 PNG，从 frame_01.png 到 frame_06.png；不要网格、不要 sprite sheet、不要文字、不要水印。",
    "最初にキャラクターか絵柄の参考画像をアップロードします。そのキャラクターをデスクトップペットとして、右向きの「{pose}」のポーズで描いてください。大きさと中心をそろえた6コマのループにします。背景が透明な PNG を frame_01.png から frame_06.png まで、6枚別々に出力してください。格子、スプライトシート、文字、透かしは入れないでください。",
    "먼저 캐릭터나 그림체의 참고 이미지를 올리겠습니다. 그 캐릭터를 오른쪽을 보는 \"{pose}\" 자세의 데스크톱 펫으로 그려 주세요. 크기와 중심이 같은 여섯 프레임이 반복되어야 합니다. 배경이 투명한 PNG 여섯 장을 frame_01.png부터 frame_06.png까지 따로 만들어 주세요. 격자, 스프라이트 시트, 글자, 워터마크는 넣지 마세요.",
    "Je vais d'abord envoyer une image de mon personnage ou d'un style à suivre. Dessine ce personnage en animal de bureau dans la pose « {pose} », tourné vers la droite, en une boucle de six images de même taille et de même centre. Donne-moi six PNG séparés à fond transparent, de frame_01.png à frame_06.png : sans grille, sans planche de sprites, sans texte, sans filigrane.",
    "Ich lade zuerst ein Bild meiner Figur oder eines Stils hoch. Zeichne diese Figur als Desktop-Haustier in der Pose „{pose}“, nach rechts gewandt, als Schleife aus sechs Bildern mit gleicher Größe und Mitte. Gib mir sechs einzelne PNG-Dateien mit transparentem Hintergrund, frame_01.png bis frame_06.png: kein Raster, kein Spritesheet, kein Text, kein Wasserzeichen.",
    "Primero subiré una imagen de mi personaje o de un estilo a seguir. Dibuja ese personaje como mascota de escritorio en la pose «{pose}», mirando a la derecha, en un bucle de seis fotogramas con el mismo tamaño y centro. Dame seis PNG separados con fondo transparente, de frame_01.png a frame_06.png: sin cuadrícula, sin hoja de sprites, sin texto y sin marca de agua.",
    "Vou enviar primeiro uma imagem do meu personagem ou de um estilo a seguir. Desenhe esse personagem como mascote de área de trabalho na pose \"{pose}\", virado para a direita, em um ciclo de seis quadros com o mesmo tamanho e centro. Entregue seis PNG separados com fundo transparente, de frame_01.png a frame_06.png: sem grade, sem folha de sprites, sem texto e sem marca d'água.",
    "Сначала я загружу изображение своего персонажа или образец стиля. Нарисуй этого персонажа как питомца для рабочего стола в позе «{pose}», лицом вправо, циклом из шести кадров одного размера и с общим центром. Дай шесть отдельных PNG с прозрачным фоном, от frame_01.png до frame_06.png: без сетки, без спрайт-листа, без текста и без водяных знаков.",
];

/// What the base poses' keys mean to a reader.
// Not translated: these become part of the pack.
const BASE_NAMES: [(&str, &str); 6] = [
    ("idle", "Resting"),
    ("walk", "Walking"),
    ("drag", "Being carried"),
    ("fall", "Falling"),
    ("focus", "Typing"),
    ("screen_top", "Hanging from the top edge"),
];

pub fn read(list: &Field) -> Vec<Prompt> {
    let prompt = |(number, field): (u32, Field)| {
        field.members()?;
        let text_in = |(code, _): (&'static str, &str)| {
            let typed = field.get(code).text().filter(|it| !it.is_empty())?;
            Some((
                code,
                text::shorten(&text::printable(&text::with_line_feeds(&typed)), MAX_PROMPT_CHARS),
            ))
        };
        let texts: Vec<_> = LANGUAGES.into_iter().filter_map(text_in).collect();
        if texts.is_empty() {
            field.warn(t!("workshop-empty-prompt"));
            return None;
        }
        let id = field.get("id").label(80).unwrap_or_else(|| format!("prompt_{number}"));
        let pose_id = field.get("pose_id").label(80);
        let name = field
            .get("name")
            .label(80)
            .unwrap_or_else(|| text::as_title(pose_id.as_ref().unwrap_or(&id)));
        Some(Prompt { id, name, pose_id, description: field.get("description").label(400), texts })
    };
    (1..).zip(at_most(&list.clone().lenient(), MAX_PROMPTS)).filter_map(prompt).collect()
}

pub fn for_pose(key: &str, label: Option<&str>) -> Prompt {
    let usual = BASE_NAMES.iter().find(|(known, _)| *known == key).map(|(_, name)| *name);
    let name = label.or(usual).map_or_else(|| text::as_title(key), str::to_owned);
    let texts = LANGUAGES
        .iter()
        .zip(TEMPLATES)
        .map(|((code, _), template)| (*code, template.replace("{pose}", &name)));
    Prompt {
        id: format!("{key}_prompt"),
        pose_id: Some(key.to_owned()),
        description: None,
        texts: texts.collect(),
        name,
    }
}

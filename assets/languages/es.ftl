### Perch in Spanish. Model-written; corrections are welcome.

## The language. Each of these stays on one line.

language-name = Español
language-english-name = Spanish
language-sample = ñáé¿¡
language-font-package = fonts-noto-core

## Counts and lengths of time

count-coins = { $count ->
    [one] { $count } moneda
   *[other] { $count } monedas
}
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min
duration-hours = { $hours } h
duration-hours-minutes = { $hours } h { $minutes } min
list-separator = { ", " }

## The menu of a pet, and the tray

menu-summon = Llamar
menu-feed = Alimentar
menu-hide = Ocultar
menu-sit = Siéntate
menu-lie-down = Échate
menu-sleep = Duerme
menu-floor-up = Subir suelo
menu-floor-down = Bajar suelo
menu-job-left = { $job }: termina en { $left }
menu-play = Jugar
menu-this-pet = Esta mascota
menu-snooze = Posponer 10 minutos
menu-dismiss-reminder = Descartar el recordatorio
menu-remind = Recuérdame
menu-add-pet = Añadir mascota
menu-cat = Gato
menu-go-to-room = Ir a la sala
menu-show-pets = Mostrar mascotas
menu-hide-pets = Ocultar mascotas
menu-with-hotkey = { $label } ({ $hotkey })
menu-do-not-disturb = No molestar
menu-mute = Silenciar
menu-summon-pets = Llamar a las mascotas
menu-click-through = Dejar pasar los clics
menu-open-panel = Abrir el panel
menu-quit = Salir
menu-stop-working = Dejar de trabajar
menu-work = Trabajar
menu-focus = Modo enfoque
menu-focus-left = Modo enfoque ({ $left } más)
menu-focus-timed = { $count ->
    [one] { $count } minuto y un descanso
   *[other] { $count } minutos y un descanso
}
menu-focus-endless = Hasta que lo detenga
menu-percent = { $percent } %
menu-rename = Renombrar…
menu-make-home = Fijar su hogar aquí
menu-roam = Pasear libremente
menu-stay = Quédate aquí
menu-size = Tamaño
menu-inspect = Examinar
menu-dismiss = Retirar
menu-remind-in = { $count ->
    [one] En { $count } minuto
   *[other] En { $count } minutos
}
menu-remind-stretch = Estirarme, cada hora
menu-remind-drink = Beber agua, cada 2 horas
menu-add-meal = Servir comida
menu-call-to-bed = Llamar a dormir
menu-move-back = Devolver a su lugar
menu-put-away = Guardar
menu-hold-out-food = Ofrecer comida
menu-models = Modelos
menu-first-model = Como antes
menu-throw-ball = Lanzar la pelota
menu-put-out-box = Sacar la caja
menu-put-away-toy = Guardar: { $toy }
menu-unwrap-toy = Desenvolver: { $toy }
menu-throw-toy = Lanzar: { $toy }
menu-put-out-toy = Sacar: { $toy }
menu-dangle-toy = Agitar: { $toy }
menu-throw = Lanzar
menu-trick = { $trick ->
    [wave] Truco: saludar
    [spin] Truco: girar
    [roll] Truco: rodar
    [flip] Truco: voltereta
   *[other] Truco: { $trick }
}

## Tasks

menu-tasks = Tareas ({ $count })
menu-task = { $state }: { $name }
menu-tasks-choose = Elige una para quitarla
menu-tasks-more = y { $count } más
menu-tasks-clear-ended = Quitar las terminadas
task-waiting = Te necesita
task-failed = Falló
task-working = En curso
task-done = Listo

## Hints and notices

hint-menu =
    ¡Hola! Ahora vivo aquí.
    Haz clic derecho en mí para ver mi menú.
hint-menu-named =
    ¡Hola, { $name }! Ahora vivo aquí.
    Haz clic derecho en mí para ver mi menú.
hint-drag =
    También puedes levantarme.
    Arrástrame a algún lugar y suéltame.
hint-feed =
    Con las horas me da hambre.
    Haz clic derecho en mí y elige Alimentar.
hint-more-pets =
    Me gusta la compañía. Haz clic derecho
    en mí y elige Añadir mascota.
notice-hidden =
    Tus mascotas están ocultas.
    Haz clic aquí para que vuelvan.
    Más tarde, inicia Perch de nuevo.
notice-hidden-hotkey =
    Tus mascotas están ocultas.
    Haz clic aquí para que vuelvan.
    Más tarde, pulsa { $hotkey } o inicia Perch de nuevo.
notice-no-pet =
    No hay ninguna mascota.
    Haz clic aquí para que vuelva una.
    Más tarde, inicia Perch de nuevo.
notice-unshowable = (No se puede mostrar este texto).
sheet-frames = { $count ->
    [one] { $count } fotograma
   *[other] { $count } fotogramas
}
sheet-frames-sampled = { $count ->
    [one] { $count } fotograma, se ve 1 de cada { $step }
   *[other] { $count } fotogramas, se ve 1 de cada { $step }
}

## Care

needs-hungry-sad = Con hambre y triste
needs-hungry-content = Con hambre y a gusto
needs-hungry-happy = Con hambre y feliz
needs-peckish-sad = Con apetito y triste
needs-peckish-content = Con apetito y a gusto
needs-peckish-happy = Con apetito y feliz
needs-fed-sad = Sin hambre y triste
needs-fed-content = Sin hambre y a gusto
needs-fed-happy = Sin hambre y feliz
needs-no-pet = no es una mascota con necesidades, o ya se fue; consulta `perch status`
offers-refresh-off = un paquete de cuidados desactivó la renovación de esta lista
offers-refresh-limit = se agotó el límite de hoy, que es de { $count }; vuelve a renovar mañana
offers-refreshed = Lista renovada. Renovaciones restantes hoy: { $count }.
offers-not-now = { $name } no está disponible ahora; `perch { $list } --refresh` renueva la lista
offers-unknown = no se ofrece "{ $typed }"; { $remedy }
shop-care-off = los cuidados están desactivados; `perch set care true` los activa
shop-none = esta instancia no tiene tienda ni trabajos
shop-is-sold-out = se agotó { $item }; `perch shop --refresh` repone la tienda
shop-too-dear = { $count ->
    [one] { $item } cuesta { $count } moneda y tienes { $purse }; `perch jobs` muestra cómo ganar más
   *[other] { $item } cuesta { $count } monedas y tienes { $purse }; `perch jobs` muestra cómo ganar más
}
shop-bought = { $count ->
    [one] Compraste { $item } por { $count } moneda; saldo: { $purse }.
   *[other] Compraste { $item } por { $count } monedas; saldo: { $purse }.
}
shop-too-dear-to-use = { $count ->
    [one] usar { $item } cuesta { $count } moneda y tienes { $purse }; `perch jobs` muestra cómo ganar más
   *[other] usar { $item } cuesta { $count } monedas y tienes { $purse }; `perch jobs` muestra cómo ganar más
}
shop-refused = { $name } no quiere { $item }, así que conservas el artículo
shop-used = { $name } recibió { $item }: saciedad { $fullness }, ánimo { $mood }, afinidad { $affinity }.
shop-pet-full = { $name } no tiene hambre; inténtalo más tarde
plea-broke = ¡No hay monedas para comida! Podría ganar algunas.
plea-broke-remedy = Haz clic derecho en mí y elige Trabajar.
plea-full = Ya no tengo hambre, gracias.
shop-no-food = no hay comida en casa ni a la venta; `perch shop --refresh` renueva la lista
shop-not-owned = no tienes "{ $typed }"; `perch shop` muestra lo que tienes y lo que puedes comprar
shop-not-owned-but = no tienes "{ $typed }"; ¿quisiste decir "{ $id }"?
work-already = { $name } ya trabaja como { $job } y termina en { $left }; espera o ejecuta `perch work --cancel`
work-began = { $name } trabajará como { $job } durante { $length }.
work-farewell = Me voy a trabajar: { $job }.
work-no-job = { $name } no tiene trabajo; `perch jobs` muestra quién está trabajando
work-stopped = { $name } dejó de trabajar como { $job }.
work-done = { $job }: ¡listo!
work-paid = { $count ->
    [one] { $line } (+{ $count } moneda)
   *[other] { $line } (+{ $count } monedas)
}
work-mood-risk = ánimo { $change } ({ $percent } % de riesgo)

## Reminders

stock-reminder-stretch = Hora de levantarse y estirarse.
stock-reminder-drink = Hora de tomar un vaso de agua.
stock-reminder-time-up = { $count ->
    [one] Ya pasó { $count } minuto.
   *[other] Ya pasaron { $count } minutos.
}
stock-reminder-break = { $count ->
    [one] ¡Bien hecho! Descansa { $count } minuto.
   *[other] ¡Bien hecho! Descansa { $count } minutos.
}
stock-reminder-break-over = Se acabó el descanso.
late-today = { $text } (era para hoy, { $time })
late-since = { $text } (era para el { $day } { $month }, { $time })
late-month = { $month ->
    [Jan] ene
    [Feb] feb
    [Mar] mar
    [Apr] abr
    [May] may
    [Jun] jun
    [Jul] jul
    [Aug] ago
    [Sep] sep
    [Oct] oct
    [Nov] nov
   *[Dec] dic
}
due-held-back = en espera
due-in = en { $length }
due-on = { $day }/{ $month }/{ $year } { $time }
bubble-reminder-footer = Clic: descartar · clic derecho: posponer

## A pet's speech and character

said-theme-dark = oscuro
said-theme-light = claro
character-playful = juguetona
character-serious = seria
character-bold = audaz
character-shy = tímida
character-sociable = sociable
character-aloof = distante
character-lazy = perezosa
character-tireless = enérgica
character-even = apacible
character-list = { $first } y { $last }
variant-undoes-itself = { $pack }: { $field } anula una y otra vez su propia condición ({ $condition }), así que no se aplica; dale una condición que no pueda cambiar

## Why a state cannot come next, in the inspector

ruled-out-not-after = no va después de { $state }
ruled-out-no-weight = solo con una señal o una orden
ruled-out-condition = necesita { $condition }
ruled-out-cooling = en espera durante { $seconds } s
ruled-out-aloft = necesita una repisa
ruled-out-unsettled = necesita { $seconds } s de calma
ruled-out-typing = implica caminar, y estás escribiendo
ruled-out-never-roams = implica caminar, y su paquete solo camina si se le pide
ruled-out-must-stay = implica caminar, y la mascota debe quedarse
ruled-out-character = necesita otro carácter
instinct-bat = necesita un juguete que golpear y energía
instinct-stalk = necesita un juguete colgante y energía
instinct-push = necesita una caja
instinct-sit-in = necesita una caja vacía
instinct-tag-along = necesita una mascota amiga algo lejos
instinct-tag = necesita una mascota amiga que perseguir y energía
instinct-nuzzle = necesita una mascota muy amiga cerca
instinct-make-room = necesita otra mascota en su lugar
instinct-dash = necesita mucha energía y espacio
instinct-explore = necesita un lugar alto al que ir
instinct-lounge = necesita un camino a su lugar favorito
instinct-bedtime = necesita sueño o una mascota amiga dormida
instinct-nap = necesita tener sueño y no poder caminar
instinct-yawn = necesita menos energía
instinct-groom = necesita un momento de calma
instinct-welcome = necesita que estés ahí
instinct-bask = necesita que sea por la tarde, una vez al día
instinct-treasure = necesita 50 de afinidad, una vez al día
instinct-trick = necesita más afinidad

## The lines that the inspector draws over the world

gizmo-ledge = repisa
gizmo-collider = colisionador
gizmo-velocity = velocidad
gizmo-way = ruta prevista

## Windows

name-dialog-title = Renombrar a { $name }
name-dialog-question = ¿Cuál es su nuevo nombre?
name-dialog-accept = Renombrar
name-dialog-cancel = Cancelar
host-pets-awaited = Las mascotas aún están en camino.
host-back-to-desktop = Volver al escritorio
host-room-title = Sala de Perch
host-room-hint =
    Acaricia despacio · Arrastra de la nuca para llevarla · Suelta un juguete con impulso para lanzarlo · Clic derecho: menú
    Arrastrar: mirar o mover muebles · Rueda: zoom · WASD: moverse · C: orbitar o caminar · F1: panel
host-mirror-hint = Esta es la vista del visor · F1: panel y modelos
host-window-title = Mascotas de Perch
host-window-hint = F1: panel
host-not-running = Perch no se está ejecutando.
host-would-not-open = { $command ->
    [room] No se pudo abrir la ventana de la sala. Ejecuta "perch room" en una terminal para ver por qué.
    [rename] No se pudo abrir la ventana para renombrar. Ejecuta "perch rename" en una terminal para ver por qué.
   *[panel] No se pudo abrir la ventana del panel. Ejecuta "perch panel" en una terminal para ver por qué.
}

## Saving

save-trouble = Hubo un problema con mi archivo de guardado. Los detalles están en el registro de Perch.
save-change-unsaved = { $error }; el cambio ya se ve, pero se perderá si Perch se cierra antes de que eso se corrija
save-pets-unsaved = las mascotas no se guardaron: { $error }
save-left-alone = { $why }, así que no se toca y no se guarda nada
save-unreadable = { $path } no se puede leer ({ $error })
save-too-new = { $path } es de un Perch más reciente (versión de guardado { $version })
save-taken-over = { $path } pasó a manos de otro Perch
save-stuck = { $path } está dañado ({ $why }) y no se puede apartar ({ $error })
save-backup-foreign = { $path } falta o está dañado, y su copia de seguridad { $why }

## The panel: its tabs

tab-room = Sala
tab-pets = Mascotas
tab-care = Cuidados
tab-poses = Poses
tab-looks = Aspecto
tab-reminders = Recordatorios
tab-library = Biblioteca
tab-create = Crear
tab-prompts = Prompts IA
tab-settings = Ajustes
tab-inspector = Inspector
tab-key = Tecla: { $key }

## The panel: what its pages share

panel-close = Cerrar
panel-pet = Mascota
panel-set-name = Ajustar { $key }
plot-now = ahora
plot-ago = { $unit ->
    [d] -{ $ago } d
   *[s] -{ $ago } s
}
panel-replace = Reemplazar
notice-make-pet = Convertir en mascota
panel-open-folder = Abrir carpeta
hotkey-clear-name = Borrar { $name }
hotkey-none = Sin atajo
hotkey-press = Pulsa las teclas…
hotkey-set = Asignar atajo
hotkey-hint = Haz clic y pulsa una combinación como { $example }. Esc cancela.

## The panel: installing and uninstalling

notice-orphan = { $pack } no funciona sin él
notice-remark = { $remark }.
notice-uninstalled = Se desinstaló { $id }.
notice-installing = Instalando…
notice-installed = Se instaló { $name }.
notice-already-installed = "{ $id }" ya está instalado.
notice-only-drawings = Son dibujos, no un paquete terminado.

## The Pets page

household-empty-hint = Cada paquete de la biblioteca tiene un contador. Sube uno y llegará una mascota.
household-no-host-hint = El panel volverá a mostrar las mascotas en cuanto Perch regrese.
household-empty = No hay mascotas
household-open-library = Abrir la biblioteca
household-no-host = Perch no se está ejecutando
household-start = Iniciar Perch
household-add = Añadir mascota
household-throw = Lanzar la pelota
household-summon = Llamar
household-show-all = Mostrar todas
household-hide-all = Ocultar todas
household-to-room = Abrir la sala
household-to-window = Abrir la ventana
household-to-desktop = Volver al escritorio
household-picture-name = Imagen de { $pet }
household-energy = Energía
household-name-field = Nombre de { $pet }
panel-name-hint = Su nombre
household-hidden = Oculta
household-working = Trabaja como { $job }
household-in-focus = En modo enfoque
household-tired = Con sueño
household-rested = Con energía
household-no-friends = Aún sin amistades
household-getting-to-know = Conociendo a { $name }
household-friends = Amistad con { $names }

## The buttons on a pet's card. Seven share one narrow row, so keep them short. Each -name is for screen readers.

household-feed = Comida
household-feed-name = Dar comida a { $pet }
household-call = Llamar
household-call-name = Llamar a { $pet }
household-stay = Fijar
household-stay-name = Fijar a { $pet } en su lugar
household-focus = Enfoque
household-focus-name = Modo enfoque de { $pet }
household-show = Mostrar
household-show-name = Mostrar a { $pet }
household-hide = Ocultar
household-hide-name = Ocultar a { $pet }
household-dismiss = Retirar
household-dismiss-name = Retirar a { $pet }
household-inspect = Examinar
household-inspect-name = Examinar a { $pet }

## The Poses page

poses-focus = Modo enfoque
poses-focus-help = Se queda en su lugar y teclea contigo. Solo se lee el momento de cada pulsación.
poses-key-speed = Ritmo de tecleo
poses-key-speed-help = En modo enfoque, un globo muestra el tiempo entre pulsaciones.
poses-in-library = Poses de la biblioteca
poses-in-menu = En su menú
poses-no-hotkeys = Los atajos no funcionan aquí. { $why }
poses-hotkeys-on-desktop = Los atajos solo funcionan con las mascotas en el escritorio.
poses-missing = La pose de { $pack } falta o está dañada.
poses-from = { $name } · de { $pack }
poses-play = Probar
poses-play-name = Probar { $name }
poses-hotkey-name = Atajo de { $name }
poses-enable-name = Activar { $name }
poses-remove = Quitar
poses-remove-name = Quitar { $name }
poses-none = No hay ninguna. Instala en la biblioteca un paquete de poses del Workshop y cualquier mascota podrá usarlo.
poses-added = Añadida
poses-add = Añadir
poses-add-name = Añadir { $pack }

## The Reminders page

reminders-new = Nuevo recordatorio
reminders-say = Decir
reminders-text-name = Texto del recordatorio
reminders-text-hint = p. ej., El té está listo
reminders-kind = Tipo
reminders-timer = Plazo
reminders-once = Una vez
reminders-interval = Intervalo
reminders-weekly = Diario o semanal
reminders-in = En
reminders-at = Hora
reminders-every = Cada
reminders-days = Días
reminders-timer-hint = p. ej., 10m o 1h30m
reminders-once-hint = p. ej., 14:30 o 2027-01-31 09:00
reminders-interval-hint = p. ej., 45m
reminders-weekly-hint = p. ej., 09:00
reminders-days-hint = day o, p. ej., weekday o mon,fri
reminders-days-name = Días del recordatorio
reminders-time-name = Hora del recordatorio
reminders-pose = Pose
reminders-no-pose = Ninguna
reminders-pose-name = Pose del recordatorio
reminders-silent = Sin sonido
reminders-silent-name = Recordatorio sin sonido
reminders-sound = Sonido
reminders-sound-name = Sonido del recordatorio
reminders-sound-hint = Campanilla, o la ruta de un WAV
reminders-set = Crear recordatorio
reminders-quiet = Silencio
reminders-quiet-now = En silencio ahora
reminders-coming-up = Próximos
reminders-none = No hay ninguno. Si te pierdes un recordatorio, se muestra una vez cuando vuelves.
reminders-detail-pose = pose { $pose }
reminders-detail-silent = sin sonido
reminders-detail-pack = de { $pack }
reminders-cancel = Cancelar
reminders-cancel-name = Cancelar el recordatorio { $id }

## The Create page

create-new = Nueva mascota
create-drop = Suelta aquí tus dibujos
create-drop-help = Fotogramas, carpetas con ellos, una hoja de sprites o un GIF. Sus nombres indican para qué son.
create-no-drawings = Sin dibujos, recibes un gato azul para pintar encima.
create-check-guesses = Revisa las sugerencias de abajo, ponle nombre y créala. Tus archivos no se modifican.
create-choose-files = Elegir archivos…
create-choose-folder = Elegir carpeta…
create-path-name = Ruta de los dibujos
create-path-hint = O escribe una ruta
create-start-over = Reiniciar
create-name-field = Nombre de la nueva mascota
create-from-drawings = Crear la mascota
create-from-starter = Crear con la plantilla
create-working = Creando…
create-made = Creaste a { $name }. Pinta sobre las imágenes de su carpeta y cambiará al instante.
create-own = Tus propias mascotas
create-own-none = Aquí aparece lo que creas, para abrirlo y exportarlo. Los demás paquetes se exportan desde sus detalles en la biblioteca.
create-clips = { $count ->
    [one] { $count } clip
   *[other] { $count } clips
}
create-open-name = Abrir { $pack }
create-roles = Para qué es cada grupo de dibujos
create-background = Hacer transparente el fondo
create-background-help = Están dibujados sobre un fondo { $colour }, que se vería como un recuadro.
create-background-name = Quitar el fondo
create-no-walk = Ninguno es para caminar, así que la mascota se deslizará.
create-unnamed = Sin nombre
create-role-name = Función de { $label }: { $role }
create-frames = { $count ->
    [one] { $count } fotograma · { $width } × { $height } px
   *[other] { $count } fotogramas · { $width } × { $height } px
}

## The dialog that exports a pack

exporter-open = Exportar…
exporter-title = Exportar { $name }
exporter-help = Se convierte en un zip que cualquiera puede soltar en su Perch.
exporter-path-name = Exportar a
exporter-path-hint = Dónde guardarlo
exporter-exists = Ese archivo ya existe. Irá a la papelera.
exporter-export = Exportar
exporter-choose = Elegir destino…
exporter-cancel = Cancelar
exporter-working = Exportando…
exporter-done = Se exportó a { $path }.

## The AI prompts page

prompts-guide = Guía de recursos con IA
prompts-help = Dale a un generador de imágenes primero una imagen del personaje o de su estilo, y luego este prompt.
prompts-language = Idioma
prompts-copy = Copiar
prompts-copied = Se copió el prompt de { $name }.
prompts-other-language = No está en ese idioma, así que se muestra en { $language }.

## The Settings page

panel-settings-title = Los cambios se aplican al instante
panel-settings-open-file = Abrir settings.ron
panel-settings-example = p. ej., { $example }
panel-settings-any-monitor = cualquiera
panel-agents-title = Agentes de código: una mascota avisa si uno trabaja, te necesita o termina
panel-agents-outdated = Sus hooks están incompletos o inician otro Perch. Activa esto para corregirlos.
panel-agents-adds-hooks = Añade hooks a { $path }
panel-agents-connect-name = Conectar { $agent }

## The Room page

studio-models = Modelos
studio-original = Volver a como era
studio-reading = Leyendo la biblioteca…
studio-model-name = Modelo { $pack }
studio-clips = Clips
studio-clip = Clip
studio-live = A su ritmo
studio-play = Ver
studio-hold = Pausa
studio-frame = Fotograma
studio-skeleton = Esqueleto
studio-skeleton-name = Mostrar esqueleto
studio-zones = Zonas
studio-zones-name = Mostrar zonas
studio-zone = { $zone ->
    [scruff] nuca
    [head] cabeza
    [back] lomo
    [chin] barbilla
   *[tailBase] base de la cola
}

## The Care page

care-page-stats = Cómo está
care-page-history = Últimos días
care-page-jobs = Trabajos
care-page-shop = Tienda
care-page-inventory = En casa
care-page-feed = Alimentar
care-page-fullness = Saciedad
care-page-mood = Ánimo
care-page-affinity = Afinidad
care-page-plot = { $count ->
    [one] Estadísticas de { $count } día
   *[other] Estadísticas de { $count } días
}
care-page-working = Trabaja como { $job }, termina en { $time }
care-page-job-done = Avance
care-page-stop-working = Dejar de trabajar
care-page-other-jobs = Otros trabajos ({ $count } más hoy)
care-page-start = Iniciar
care-page-start-job = Iniciar { $id }
care-page-restock = Reponer ({ $count } más hoy)
care-page-sold-out = agotado
care-page-stock = { $count ->
    [one] queda { $count }
   *[other] quedan { $count }
}
care-page-buy = Comprar · { $price }
care-page-buy-item = Comprar { $id }
care-page-nothing-owned = Lo que compras espera aquí hasta que se lo das a una mascota.
care-page-give = Dar
care-page-give-item = Dar { $id }
care-page-owned = tienes { $count }
care-page-item-kind = { $category ->
   *[food] alimento
    [gift] regalo
    [collectible] coleccionable
} { $rarity ->
   *[common] común
    [uncommon] poco común
    [rare] raro
    [epic] épico
}

## The Looks page

looks-pet = Mascota
looks-colours = Colores
looks-model-coats = Un modelo 3D cambia de color con su pelaje. Hay varios en la biblioteca.
looks-flags = Marcas
looks-scenes = Escenas
looks-variants = Muestra la primera variante cuya condición se cumple:
looks-variant = { $number }. { $name }, si { $condition }
looks-coat-snow = Nieve
looks-coat-smoke = Humo
looks-coat-midnight = Noche
looks-coat-cocoa = Cacao
looks-coat-ginger = Canela
looks-coat-honey = Miel
looks-coat-mint = Menta
looks-coat-sky = Cielo
looks-coat-lilac = Lila
looks-coat-rose = Rosa
looks-swaps-help = Sus colores más frecuentes. Haz clic en la muestra de la derecha o escribe el color nuevo.
looks-tolerance = Tolerancia
looks-tolerance-help = Los colores así de parecidos a uno sustituido también cambian, y conservan su sombreado.
looks-set-tolerance = Ajustar la tolerancia
looks-own-colours = Volver a sus colores
looks-hue = Tono
looks-set-hue = Ajustar el tono
looks-becomes = a
looks-pick-colour = Elegir para { $colour }
looks-type-colour = Color para { $colour }
looks-unset = Quitar
looks-unset-flag = Quitar { $name }
looks-flag-value = Valor de { $name }
looks-new-flag-hint = Una marca nueva, como muddy o level=3
looks-new-flag = Nueva marca
looks-no-scene = No hay ninguna escena.
looks-add-furniture = Sacar un plato y una cama
looks-put-away = Guardar
looks-put-away-piece = Guardar { $id }
looks-show = Mostrar
looks-show-piece = Mostrar { $id }
looks-hide = Ocultar
looks-hide-piece = Ocultar { $id }
looks-click = Clic
looks-click-piece = Hacer clic en { $id }

## The Library page

library-search-hint = Buscar (F)
library-search = Buscar
library-order = Orden
library-order-by = Ordenar por
library-group = Agrupar
library-group-by = Agrupar por
library-open-installer = Instalar…
library-find-more = Más mascotas…
library-open-packs-folder = Abrir su carpeta
library-reading = Leyendo la biblioteca…
library-reading-hint = Si es grande, tarda unos segundos.
library-no-match = Ningún paquete coincide
library-no-match-hint = Se busca en nombres, identificadores, autores, formatos y descripciones.
library-clear-search = Borrar la búsqueda
library-sources = Dónde encontrar más mascotas
library-sources-help = Descarga una y suéltala en esta ventana. Estos sitios son de terceros y tienen sus propias condiciones.
library-close = Cerrar
library-order-name = Nombre
library-order-author = Autoría
library-order-in-use = Más usados
library-group-none = No
library-group-origin = Origen
library-group-format = Formato
library-heading-broken = Dañados
library-heading-all = Todos los paquetes
library-heading-unknown = Formato desconocido
library-heading-in-place = Desde su carpeta
library-heading-built-in = Incluidos
library-heading-installed = Instalados
library-installer = Instalar un paquete
library-installer-help = Una carpeta, un archivo comprimido, un GIF, un archivo de Aseprite o un modelo 3D. También puedes soltarlo en esta ventana.
library-choose-files = Elegir archivos…
library-choose-folder = Elegir carpeta…
library-path = Ruta
library-path-hint = O escribe su ruta
library-install = Instalar
library-cancel = Cancelar

## A pack's card in the library

library-details-of = Detalles de { $id }
library-format-unknown = Desconocido
library-problems = { $count ->
    [one] { $count } problema
   *[other] { $count } problemas
}
library-art-by = arte de { $artist }
library-no-prompts = Sin prompts IA
library-prompts = Prompts IA
library-prompts-of = Prompts IA de { $id }
library-import-care = Importar cuidados
library-import-pack = Importar { $id }
library-in-shop = En la tienda
library-add-pose = Añadir a…
library-add-pose-to = Añadir { $id } a
library-pose-added = { $pose } está en el menú Poses de { $pet }.
library-use-room = Usar como sala
library-use-room-pack = Usar como sala { $id }
library-put-away = Guardar
library-put-away-pack = Guardar { $id }
library-put-out = Sacar
library-put-out-pack = Sacar { $id }
library-more = Más { $id }
library-fewer = Menos { $id }
library-how-many = Cuántas hay

## A pack's details in the library

library-about-id = Id
library-about-title = Título
library-about-author = Autoría
library-about-artist = Artista
library-about-licence = Licencia
library-about-private = Privado
library-about-version = Versión
library-about-format = Formato
library-about-where = Ubicación
library-about-yes = sí
library-edit-lines = Editar sus frases
library-open-folder = Abrir carpeta
library-uninstall = Desinstalar…
library-confirm-uninstall = Eliminar sus archivos
library-error = Error
library-warning = Aviso
library-clips = Clips
library-play = Ver
library-hold = Pausa
library-frame = Fotograma
library-frame-facts = Fotograma { $number } de { $total } · { $milliseconds } ms · { $width } × { $height } px
library-correct-model = Corregir
library-correct-help = Cada cambio se ve arriba y en sus mascotas. Debe caminar hacia la derecha.
library-turn = Girar
library-turn-none = Sin girar
library-turn-left = Izquierda
library-turn-round = 180°
library-turn-right = Derecha
library-no-animation = Ninguna
library-model-parts = Partes visibles

## The Inspector page

inspector-behaviour = Conducta
inspector-entities = Entidades
inspector-systems = Sistemas
inspector-show-lines = Mostrar las líneas
inspector-draw-over = Dibujar sobre el mundo
inspector-draw-over-help = Líneas sobre el escritorio real o la sala:
inspector-resume = Seguir
inspector-pause = Pausar
inspector-step = Paso
inspector-line = Frase
inspector-line-hint = Una frase para decir
inspector-say = Decir
inspector-fire-topic = Sacar un tema
inspector-topic = Tema
inspector-size = Tamaño
inspector-energy = Energía
inspector-playful = Juguetona
inspector-bold = Audaz
inspector-sociable = Sociable
inspector-lazy = Perezosa
inspector-set = Ajustar { $key }
inspector-no-pets = No hay mascotas
inspector-no-pets-hint = En Entidades está todo lo que queda.
inspector-hands-on = Control directo
inspector-room = La sala desde arriba
inspector-desktop = Escritorio
inspector-states = Estados (haz clic en uno para forzarlo)
inspector-now = Ahora
inspector-next = Qué puede seguir
inspector-timeline = Cronología
inspector-on-map = { $id } en el mapa
inspector-map-ledge = repisa
inspector-map-no-headroom = sin altura libre
inspector-map-collider = colisionador
inspector-map-jump = salto previsto
inspector-any-state = todos
inspector-force-state = Forzar { $name }
inspector-other-states = Otros
inspector-none = no hay
inspector-state-open = { $state }, hasta que termine
inspector-state-timed = { $state }, { $seconds } s más
inspector-no-fallback = no hace falta
inspector-pixels-a-second = { $x }, { $y } px/s
inspector-row-pet = Mascota
inspector-row-state = Estado
inspector-row-because-of = Motivo
inspector-row-clip = Clip
inspector-row-fallback = Alternativa
inspector-row-position = Posición
inspector-row-velocity = Velocidad
inspector-row-stands-on = Está sobre
inspector-row-bubble = Globo
inspector-row-facts = Hechos
inspector-row-care = Cuidados
inspector-row-character = Carácter
inspector-row-friends = Amistades
inspector-pet-of-pack = { $id }, del paquete { $pack }
inspector-clip-frame = { $clip }, fotograma { $number } de { $total }
inspector-care = saciedad { $fullness }, ánimo { $mood }, afinidad { $affinity }
inspector-character = { $traits }, energía { $energy }
inspector-why-not = Por qué no los demás
inspector-ruled-out = Se descarta: { $names } ({ $reason })
inspector-said = “{ $what }”
inspector-event = evento: { $what }
inspector-event-kind = { $kind ->
    [added] llegada
    [removed] retirada
    [stroked] caricia
    [bought] compra
    [used] uso
    [work_began] trabajo iniciado
    [work_ended] trabajo terminado
    [work_cancelled] trabajo cancelado
    [reminded] recordatorio
    [hidden] se ocultó
    [shown] se mostró
    [fetched] trajo el juguete
    [task] tarea
   *[other] { $kind }
}
inspector-entity-list = Entidades ({ $count })
inspector-search-entities = Buscar entidades
inspector-search = Buscar
inspector-entity = Entidad
inspector-entity-named = Entidad { $name }
inspector-nothing-chosen = No hay nada elegido
inspector-nothing-chosen-hint = Elige una entidad de la lista.
inspector-no-entity = Ninguna entidad coincide.
inspector-kind-pets = Mascotas
inspector-kind-toys = Juguetes
inspector-kind-pieces = Objetos y muebles
inspector-kind-world = El mundo
inspector-kind-away = Ausentes
inspector-filter = Filtrar los componentes
inspector-filter-hint = Filtra por componente o campo, como velocity
inspector-no-component = Nada coincide.
inspector-fields-of = Campos de { $name }
inspector-edit = Editar { $name }
inspector-range = de { $least } a { $most }
inspector-plot = Gráfico
inspector-plot-value = Ver gráfico de { $name }
inspector-value-gone = ahora no existe
inspector-plot-of = { $count ->
    [one] Gráfico de { $name } con { $count } muestra
   *[other] Gráfico de { $name } con { $count } muestras
}
inspector-set-costs = Microsegundos por actualización, por conjunto de sistemas
inspector-wakes = Por qué despierta el bucle
inspector-last-seconds = En los últimos { $count } segundos
inspector-profile-help = Cada consulta de este panel también cuesta una actualización. No se mide nada mientras esto está cerrado.
inspector-start-again = Reiniciar
inspector-last-wake = Último: { $cause }
inspector-no-wake = Último: nada aún
inspector-cost = { $rate } por segundo, { $micros } µs cada vez, { $percent } % de un núcleo
inspector-updates = Actualizaciones
inspector-composing = Composición

## VR

vr-back = ‹ Atrás
vr-page = Pág. { $number }/{ $total } ›
vr-action-set = Mascotas
vr-action-hand = Mano
vr-action-point = Apuntar
vr-action-grip = Levantar
vr-action-select = Seleccionar
vr-action-menu = Menú
vr-action-purr = Ronroneo
vr-no-loader = la RV necesita el cargador de OpenXR; instálalo (en Debian y Ubuntu: apt install libopenxr-loader1)
vr-no-runtime = ningún entorno de OpenXR responde; inicia SteamVR, Monado o WiVRn y defínelo como entorno activo
vr-no-headset = el entorno de OpenXR no encuentra ningún visor; conéctalo y enciéndelo
vr-no-vulkan = el entorno de OpenXR no puede dibujar con Vulkan ({ $cause }); actualízalo, y también el controlador de la GPU
vr-no-overlay = este entorno de OpenXR no tiene superposiciones (XR_EXTX_overlay; Monado y WiVRn las tienen, SteamVR no), así que las mascotas ocuparían el lugar del programa en ejecución. Para permitirlo, ejecuta `perch room --xr`
vr-would-not-start = el visor no se inició ({ $cause }); reinicia su entorno e inténtalo de nuevo
vr-lost = se perdió el entorno de OpenXR ({ $cause }); las mascotas están guardadas. Inícialo de nuevo y ejecuta `perch room --xr`
vr-refused = rechazó una sesión
vr-shutting-down = se está cerrando

## Replies to commands. What is between backticks is typed, and stays as it is

command-watch-needs-socket = los eventos solo se pueden observar por el socket
command-no-library = esta instancia no tiene biblioteca de la que añadir
command-care-failed = no se pueden actualizar los cuidados: { $error }
command-no-display = esta instancia no tiene pantalla; ejecuta `perch panel` donde haya una
command-no-windows = esta instancia no abre ventanas; ejecuta `perch { $command }`
command-pet-left = la mascota acaba de irse; consulta `perch status`
command-no-such-pet = aquí no hay ninguna mascota "{ $name }"; { $remedy }
command-no-pets = no hay mascotas; añade una con `perch add cat`
command-is-a-toy = { $toy } es un juguete; indica una mascota
command-all-hidden = todas las mascotas están ocultas; `perch show` las muestra
command-takes-no-clicks = eso no admite clics; indica un objeto, una zona activa o un actor interactivo

## Replies: adding and removing pets and toys

command-pack-gone = el paquete { $pack } ya no está; consulta `perch list`
command-is-a-room = { $name } es una sala; elígela con `perch set room { $id }`
command-is-a-scene = { $name } es una escena, y se saca una sola vez; omite la cantidad
command-too-many-pets = no se puede añadir { $count } cuando ya hay { $present_count }: el límite es de { $limit_count } mascotas; usa una cantidad de 1 a { $most }
command-bad-place = la posición no es un par de números; indica una como 400,200
command-last-good-version = se usa la última versión válida, porque hay un archivo dañado: { $cause }
command-two-notes = { $one }; { $other }
command-only-pets-change-packs = solo una mascota puede cambiar de paquete, y solo al de otra mascota; saca una escena o un juguete con `perch add`
command-part-of-room = { $piece } es parte de la sala; quita esa pieza del paquete de la sala
command-remove-whom = indica qué mascota quitar, o pide quitarlas todas
command-several-pets = varias mascotas responden a "{ $name }"; indica una por su id: { $ids }
command-not-a-toy = { $name } no es un juguete; indica uno como { $example }, o usa `perch add` para que salga
command-toy-dangles = ese juguete cuelga del puntero; sácalo con `perch add`

## Replies: feeding

command-save-failing = no se puede escribir el archivo de guardado, así que no se hizo nada; consulta el registro de Perch, corrígelo e inténtalo de nuevo
command-bubble = { $clause }.
command-bubble-no-coins = { $clause }. Haz clic derecho en una mascota y elige Trabajar.
command-holds-no-food = { $name } no come ni admite comida; indica una mascota o un plato
command-bowl-full = no cabe más en { $name }; espera a que coma una mascota
command-served = A comer: { $food }.
command-food-only-in-room = la comida solo se ofrece en la sala; usa `perch feed`

## Replies: poses and hotkeys

command-no-such-state-or-clip = { $pack } no tiene el estado ni el clip "{ $name }"; { $remedy }
command-pose-disabled = la pose { $pose } está desactivada; ejecuta `perch poses enable { $state }`
command-no-such-state = { $prop } no tiene el estado "{ $name }"; { $remedy }
command-stand-in = se muestra { $state } en su lugar, porque { $cause }
command-no-such-pose = { $pack } no tiene la pose "{ $name }" en su menú; { $remedy }
command-not-a-pose = { $pack } es una mascota, no una pose; sácala con `perch add`
command-not-a-humanoid = { $pack } es un movimiento para humanoides, y { $name } no lo es; dáselo a un avatar VRM o a un personaje de Mixamo
command-has-pose-already = { $name } ya tiene esa pose
command-too-many-poses = una mascota puede recibir hasta { $count } poses; quita una primero
command-pose-added = { $name } ya tiene la pose { $pose }. Pruébala con: perch pose { $state }
command-pose-added-disabled = { $name } ya tiene la pose { $pose }. Actívala con: perch poses enable { $state }
command-own-pose = { $pose } venía con la mascota, así que solo se puede desactivar
command-ordinary-state = { $pose } es uno de los estados normales de la mascota y no se puede desactivar
command-hotkey-of-pose = { $hotkey } es el atajo de { $owner }; elige otro o cambia ese primero
command-hotkey-of-hiding = { $hotkey } es el atajo para ocultar las mascotas; elige otro o cambia ese primero
command-no-hotkeys-here = los atajos no funcionan donde están ahora las mascotas; consulta `perch doctor`
command-hotkey-clash = { $hotkey } es el atajo de { $owner }, así que { $pose } necesita otro
command-hotkey-clash-hiding = { $hotkey } es el atajo para ocultar las mascotas, así que { $pose } necesita otro
command-hotkey-taken = otro programa ya usa { $hotkey }; elige otro atajo
command-hotkey-no-such-key = { $hotkey } no está en este teclado; elige otro atajo

## Replies: speech and time

command-nothing-to-say = no hay nada que decir; escribe algún texto
command-unsaid-hidden = la mascota está oculta, así que no dijo nada
command-unsaid-quiet = No molestar está activado, así que la mascota no dijo nada
command-bad-length = no puede durar { $seconds } segundos; usa un número mayor que 0, hasta { $most }
command-no-such-topic = ese tema no existe; { $remedy }
command-no-lines = esta mascota no tiene frases para "{ $topic }"
command-bad-time-scale = el tiempo no puede ir a { $scale } veces su velocidad; usa de { $least } a { $most }

## Replies: reminders

command-will-remind = Te lo recordaré: { $when }.
command-reminder-set = Recordatorio { $id } creado: { $when }.
command-reminder-no-text = no hay nada que recordarte; escribe algún texto
command-relative-path = { $path } es una ruta relativa; empiézala con /
command-too-many-reminders = hay { $count } recordatorios, que es el límite; cancela uno primero
command-time-passed = esa hora ya pasó; indica una posterior
command-reminders-wait-no-pet = los recordatorios esperan mientras no haya una mascota que los diga
command-reminders-wait-hidden = los recordatorios esperan mientras las mascotas estén ocultas
command-reminders-wait-quiet = los recordatorios esperan mientras No molestar esté activado
command-no-such-reminder = no existe el recordatorio { $id }; `perch remind` los muestra
command-reminder-cancelled = Cancelado: { $text }
command-no-reminder-showing = no hay ningún recordatorio a la vista; `perch remind` muestra los próximos

## Replies: tasks and flags

command-bad-task-id = el id de una tarea es una línea de 1 a { $count } caracteres, como build
command-bad-progress = el progreso no puede ser { $progress }; usa un porcentaje de 0 a 100
command-too-many-tasks = ya hay { $count } tareas; quita algunas en el menú de la mascota
command-bad-flag-name = el nombre de una marca tiene de 1 a { $count } caracteres en una línea y no empieza por !
command-flag-reserved = Perch se reserva { $name }; elige otro nombre
command-bad-flag-value = una marca admite true, false, un número o un texto; usa uno de ellos
command-flag-too-long = una marca admite hasta { $count } caracteres; acorta el texto
command-too-many-flags = hay { $count } marcas, que es el límite; quita algunas

## Replies: settings. $key is the name of a setting as it is typed

command-adopted-one = { $name } ajustó { $key } a { $value }; `perch set` lo cambia
command-adopted-two = { $name } ajustó { $key } a { $value } y { $key2 } a { $value2 }; `perch set` lo cambia
command-adopted-three = { $name } ajustó { $key } a { $value }, { $key2 } a { $value2 } y { $key3 } a { $value3 }; `perch set` lo cambia
command-setting-for-all = { $key } es un ajuste para todas las mascotas; omite la mascota
command-no-such-monitor = ese monitor no está conectado, así que las mascotas usan todos estos: { $monitors }
command-cannot-hear-keys = la mascota se queda en su lugar, pero aquí no oye las teclas; consulta `perch doctor`
command-coat-not-palette = un modelo 3D lleva un pelaje, no una paleta; `perch model` los muestra
command-only-a-pet-has = solo una mascota tiene { $key }; indica una
command-homes-only-on-desktop = solo hay hogares en el escritorio; sal primero de la sala
setting-unknown = no existe el ajuste "{ $key }"; { $remedy }
setting-bad-choice = { $key } no puede ser "{ $value }"; usa uno de estos: { $names }
setting-relative-folder = "{ $folder }" es una ruta relativa; empiézala con / o ~/
setting-bad-number = { $key } no puede ser "{ $value }"; usa un número entero de { $low } a { $high }
setting-bad-switch = { $key } no puede ser "{ $value }"; usa true o false

## The settings: the title and the help of each

setting-speed = Velocidad
setting-speed-help = La rapidez con que caminan las mascotas.
setting-activity = Actividad
setting-activity-help = Con poca, descansan mucho y rara vez caminan. Con mucha, no paran.
setting-activity-calm = Poca
setting-activity-normal = Normal
setting-activity-lively = Mucha
setting-instincts = Carácter y rutina
setting-instincts-help = Las mascotas duermen la siesta, corretean, buscan compañía y juguetes, y te saludan. Si se desactiva, solo deciden sus paquetes.
setting-give-way = Apartarse cuando trabajas
setting-give-way-help = Las mascotas dejan la ventana en la que escribes y dejan pasar al puntero si está ocupado.
setting-opacity = Opacidad
setting-opacity-help = Lo sólidas que se ven las mascotas en el escritorio.
setting-talkativeness = Ganas de hablar
setting-talkativeness-help = Cuánto hablan las mascotas. En 0, solo dicen lo que les pidas.
setting-text-size = Tamaño del texto
setting-text-size-help = El tamaño del texto en globos y menús.
setting-care = Cuidados
setting-care-help = Las mascotas tienen hambre y estados de ánimo, y hay tienda y trabajos.
setting-volume = Volumen
setting-volume-help = El volumen de los sonidos de poses, artículos y recordatorios.
setting-mute = Silenciar
setting-mute-help = No hay sonidos.
setting-do-not-disturb = No molestar
setting-do-not-disturb-help = No hay globos ni sonidos, y los recordatorios esperan.
setting-quiet-hours = Horas de silencio
setting-quiet-hours-help = No molestar se activa cada día entre estas horas.
setting-hide-hotkey = Atajo para ocultar y mostrar
setting-hide-hotkey-help = Funciona en cualquier programa, con las mascotas en el escritorio.
setting-screen-comments = Comentar lo que hay en pantalla
setting-screen-comments-help = Si se desactiva, ni siquiera se leen los nombres de las aplicaciones ni los títulos de las ventanas.
setting-window-titles = Mencionar títulos de ventanas
setting-window-titles-help = Las mascotas pueden decir el título de la ventana activa. Nunca se registra ni se guarda.
setting-hide-for-fullscreen = Ocultar en pantalla completa
setting-hide-for-fullscreen-help = Las mascotas se ocultan y callan en un monitor ocupado por un juego o un video.
setting-click-through = Dejar pasar los clics
setting-click-through-help = Las mascotas ignoran el puntero. Contrólalas desde la bandeja o la línea de comandos.
setting-ride-windows = Viajar con las ventanas
setting-ride-windows-help = Si se desactiva, la mascota se cae cuando le quitas la ventana de debajo.
setting-monitor = Usar un solo monitor
setting-monitor-help = El nombre o el número de un monitor, o "any".
setting-room = Sala
setting-room-help = El id del paquete que amuebla la sala 3D.
setting-theme = Tema
setting-theme-help = Los colores de los menús y del panel: "system", "light" o "dark".
setting-theme-system = Sistema
setting-theme-light = Claro
setting-theme-dark = Oscuro
setting-scan-folders = Buscar paquetes también en
setting-scan-folders-help = Carpetas que se leen donde están, como la del Workshop de Steam. Sepáralas con dos puntos.
setting-start-at-login = Abrir al iniciar sesión
setting-start-at-login-help = Perch se abre cuando inicias sesión.
setting-breed-up-to = Multiplicarse hasta
setting-breed-up-to-help = Las mascotas que pueden multiplicarse lo hacen hasta llegar a esta cantidad. En 0, nunca.
setting-eye-height = Altura de los ojos en RV
setting-eye-height-help = La distancia de tus ojos al suelo, si el visor no la conoce.
setting-unit-percent = %
setting-unit-pixels = px
setting-unit-pets = mascotas
setting-unit-centimetres = cm

## The file settings.ron. "It" is the file, whose name comes before

setting-file-unreadable = no se puede leer ({ $error }); revisa el archivo y sus permisos
setting-file-busy = otro Perch no deja de cambiar { $path }; inténtalo de nuevo
setting-file-damaged = { $path } estaba dañado y ahora contiene todo lo que se pudo leer; el anterior se conserva como { $copy }
setting-file-no-value = { $key } no tiene un valor legible; revisa sus comillas
setting-file-newer = es de un Perch más reciente, así que puede que algunos ajustes no se apliquen
setting-file-unknown-key = "{ $key }" no es un ajuste; { $remedy }
setting-file-empty = está vacío; elimínalo para volver a los valores predeterminados
setting-file-not-a-map = escribe los ajustes como (clave: valor, clave: valor)
setting-file-syntax = línea { $line }, columna { $column }: { $cause }; corrígelo ahí
setting-file-heading = Ajustes de Perch. Se aplican en cuanto guardas.

## Folders, and starting at login

setting-no-home-folder = no hay carpeta personal; define PERCH_HOME con una carpeta para los archivos de Perch
setting-login-program = el programa perch
setting-login-no-home-folder = no hay carpeta personal desde la que iniciar
setting-login-registry = no se puede cambiar { $key }; pon un acceso directo a perchw.exe en la carpeta Inicio

## The control socket

socket-stopped = Perch se detuvo antes de responder; inténtalo de nuevo
socket-not-running = Perch no se está ejecutando; inícialo con `perch`
socket-no-answer = Perch no respondió ({ $cause }); ¿sigue en ejecución?
socket-hung-up = cerró la conexión
socket-not-a-pet = eso no es una mascota; consulta `perch status`
socket-no-folder = no hay carpeta para el socket
socket-taken = ahí escucha otro Perch, con otro archivo de guardado
socket-line-too-long = la línea supera el límite de 64 KiB; envía menos
socket-bad-line = { $error }; envía un objeto por línea, como { $example }

## The inspector: why Perch woke

wake-frame = un paso o un nuevo fotograma
wake-inspector = las consultas de este panel
wake-cursor = un vistazo al cursor
wake-deadline = un plazo fijado en { $set }
wake-command = el comando { $name }
wake-layout = un cambio de ventanas o monitores
wake-desktop = novedades del escritorio
wake-keyboard = el teclado
wake-pointer = el puntero
wake-profile-failed = no se puede terminar la medición: { $error }

## The inspector: why a pet does what it does. Each follows "Because of"

because-chosen = su propia elección
because-ordered = tu orden
because-instinct = el instinto { $instinct }
because-cue = la señal { $cue }

## The inspector: what is under a pet. Each follows "Stands on"

footing-floor = el suelo
footing-window = la ventana { $id }
footing-furniture = un mueble
footing-ceiling = un techo
footing-wall = una pared
footing-held = nada: está en brazos
footing-air = nada: está en el aire

## The inspector: editing a value. $pointer is its path, such as /Care/mood

component-missing = { $name } no tiene { $pointer } ahora; consulta `perch inspect`
component-read-only = { $pointer } no se puede editar, porque lo calcula Perch
component-bad-whole = { $pointer } no puede ser { $value }; usa un número entero de { $least } a { $most }
component-bad-number = { $pointer } no puede ser { $value }; usa un número de { $least } a { $most }
component-bad-switch = { $pointer } no puede ser { $value }; usa true o false
component-bad-choice = { $pointer } no puede ser { $value }; usa { $choices }
component-either = { $one } o { $other }

## Opening a download

open-already = Ya tienes { $id }. Para reemplazarlo, suelta el archivo en el panel.
open-many = Ya hay { $number } paquetes en la biblioteca. Añade una mascota desde mi menú.
open-care = Se instaló { $name }. Mira lo que trae en la página Cuidados del panel.
open-effect = Se instaló { $name }, un efecto para otras mascotas.
open-pose = { $name } ya está entre mis poses.

## The language setting

setting-language = Idioma
setting-language-help = El idioma de los menús, del panel y de lo que dicen las mascotas.
setting-language-system = El del sistema
setting-language-no-font = { $language } (sin fuente)
setting-no-such-language = Perch no tiene el idioma "{ $typed }"; usa uno de estos: { $codes }
perch-bad-language = "{ $code }" no es un idioma; usa un código como "ja", "pt-BR" o "zh-Hant"
key-speed-prefix = Ritmo de tecleo{" "}

## Files

error-own-fault = { $error }; es un error de Perch, así que infórmanos, por favor
file-cannot = { $verb ->
    [copy] no se puede copiar { $path }: { $cause }
    [create] no se puede crear { $path }: { $cause }
    [draw] no se puede dibujar { $path }: { $cause }
    [find] no se encuentra { $path }: { $cause }
    [keep-a-copy-of] no se puede guardar una copia de { $path }: { $cause }
    [lock] no se puede bloquear { $path }: { $cause }
    [name] no se puede nombrar { $path }: { $cause }
    [open-a-socket-in] no se puede abrir un socket en { $path }: { $cause }
    [read] no se puede leer { $path }: { $cause }
    [remove] no se puede eliminar { $path }: { $cause }
    [replace] no se puede reemplazar { $path }: { $cause }
    [write] no se puede escribir { $path }: { $cause }
    [write-beside] no se puede escribir junto a { $path }: { $cause }
    [write-in] no se puede escribir en { $path }: { $cause }
   *[use] no se puede usar { $path }: { $cause }
}
file-cannot-trash = no se puede mover { $path } a la papelera ({ $cause }); muévelo tú a otro lugar
file-exists = { $path } ya existe; elige otro nombre o añade --force para sobrescribirlo
file-folder-exists = { $path } ya existe; elige otro nombre o añade --force para escribir dentro
file-earlier-in-trash = el { $path } anterior está en la papelera
file-replaced-in-trash = { $count ->
    [one] { $count } archivo anterior de { $path } fue a la papelera, en { $name }
   *[other] { $count } archivos anteriores de { $path } fueron a la papelera, en { $name }
}
file-no-folder = no existe la carpeta { $path }; créala primero
file-link-away = es un enlace a { $path }, que no está disponible
file-no-opener = aquí no hay ningún programa de escritorio con que abrirlo
file-panicked = Perch falló al procesarlo ({ $cause }); guárdalo de otra manera e infórmanos, por favor
file-wav-too-large = { $path } no es un archivo de hasta 8 MiB; usa un WAV corto
file-wav-unplayable = { $path } no se puede reproducir ({ $error }); expórtalo como WAV de 16 bits
file-no-perchw = solo perchw.exe puede respetar PERCH_HOME; ponlo junto a perch.exe

## Remedies for an unknown name

suggest-nearest = ¿quisiste decir "{ $name }"?
suggest-none = no hay opciones para elegir
suggest-choices = usa una de estas opciones: { $names }

## Hotkeys

hotkey-unreadable = "{ $typed }" no es un atajo; escribe uno como F6 o Ctrl+Alt+K, o none
hotkey-needed-for-typing = { $hotkey } hace falta para escribir; añádele Ctrl, Alt o Super, o usa una tecla como F6
hotkey-in-portal = { $hotkey } de Perch

## Why a desktop cannot do something

lack-xinput = Este servidor X no tiene XInput 2.
lack-cursor = Este compositor solo muestra el cursor a la ventana que está debajo.
lack-shortcuts-portal = Ningún portal GlobalShortcuts los concede. En los ajustes de tu escritorio, asigna teclas a `perch hide`, `perch show` y `perch pose NAME`.
lack-wayland-keys = Wayland no informa a un programa de las teclas pulsadas en otro.
lack-over-fullscreen = El compositor deja las mascotas detrás de las ventanas en pantalla completa.
lack-sway = sway no responde. Revisa SWAYSOCK e inicia Perch de nuevo.
lack-hyprland = Hyprland no responde. Revisa HYPRLAND_INSTANCE_SIGNATURE e inicia Perch de nuevo.
lack-niri = niri no responde. Revisa NIRI_SOCKET e inicia Perch de nuevo.
lack-kwin = KWin no ejecutó el script de Perch. Inicia Perch de nuevo en la sesión de Plasma.
lack-gnome = Hace falta la extensión de Shell de Perch. Ejecuta `perch setup gnome`, cierra la sesión y vuelve a iniciarla.
lack-windows = Este compositor no lo informa. sway, Hyprland, niri, KDE y GNOME sí.
lack-hyprland-keys = Hyprland solo acepta teclas de su propia configuración. Añade ahí: { $line }
lack-idleness = Este compositor no lo informa. Cuentas como ausente tras 30 minutos sin cambios de ventanas y sin tocar ninguna mascota.
lack-macos-keys = Perch no lo lee en macOS.
lack-macos-hotkeys = En la app Atajos, asigna teclas a `perch hide`, `perch show` y `perch pose NAME`.

## Connecting a coding agent

agent-next-claude = Reinicia Claude Code. Solo ejecuta hooks en las carpetas en las que confías.
agent-next-codex = Codex omite los hooks nuevos hasta que los apruebas: escribe /hooks en él.
agent-next-gemini = Reinicia Gemini CLI. Solo ejecuta hooks en las carpetas en las que confías.
agent-next-cursor = Reinicia Cursor.
agent-next-copilot = Reinicia Copilot CLI.
agent-next-opencode = Reinicia opencode.
agent-no-program = no se encuentra el programa perch: { $cause }
agent-path-not-unicode = su ruta no es Unicode; muévelo
agent-file-left-alone = { $path } no se toca, porque { $reason }; corrígelo e inténtalo de nuevo
agent-file-not-utf8 = no está guardado como UTF-8
agent-file-read-only = es de solo lectura
agent-file-no-object = no es un objeto JSON
agent-file-hooks-no-object = "hooks" no es un objeto
agent-file-no-list = "hooks.{ $event }" no es una lista
agent-file-foreign = no lo escribió Perch
agent-file-bad-json = no es JSON válido: { $error }
agent-file-key-twice = tiene "{ $key }" dos veces

## Conditions and formulas

condition-no-fact = no existe el hecho "{ $name }"; { $remedy }
condition-unreadable = esto no es una condición; escribe una como "pet.hungry and not user.away"
condition-calm = { $seconds } s de calma
condition-surroundings = el entorno adecuado
condition-never = nunca
condition-always = siempre
condition-calm-seconds = segundos de calma
condition-piece-state = { $id } está en { $state }
condition-in-world = en { $name }
condition-visited = ha estado en { $name }
condition-first-pet = { $id } es la primera mascota
condition-present = { $id } está presente
formula-unknown-name = no se reconoce "{ $name }"; { $remedy }
formula-too-long = supera el límite de { $limit } términos; simplifícala
formula-ends-too-soon = { $what ->
    [operator] termina antes de tiempo; añade un operador
    [term] termina antes de tiempo; añade un número o un nombre
   *[sign] termina antes de tiempo; añade "{ $what }"
}
formula-unreadable = { $what ->
    [operator] no se puede leer "{ $rest }"; ahí hace falta un operador
    [term] no se puede leer "{ $rest }"; ahí hace falta un número o un nombre
   *[sign] no se puede leer "{ $rest }"; ahí hace falta "{ $what }"
}
formula-no-function = no existe la función "{ $name }"; { $remedy }

## What an item or a job changes. Each $change has its sign, as in +20.

effect-change = { $name ->
    [fullness] saciedad { $change }
    [mood] ánimo { $change }
    [affinity] afinidad { $change }
   *[coins] monedas { $change }
}

## When a reminder is due. The examples, and the words in quotes, are typed, so they stay English.

when-days-need-time = esos días necesitan también una hora; añade "at", como 09:00
when-no-days = "{ $typed }" no indica ningún día; con "at", usa day, weekday, weekend o una lista como mon,fri
when-one-way = indica cuándo, de una sola manera: "in" 10m, "at" 14:30, "every" 45m o "every" day "at" 09:00
when-no-span = "{ $typed }" no es una franja horaria; escribe una como 22:00-07:00, o none
when-empty-span = las horas de silencio terminan cuando empiezan; indica dos horas distintas
when-no-length = "{ $typed }" no es una duración de entre un segundo y un año; escribe una como 90s, 10m o 1h30m
when-no-time = "{ $typed }" no es una hora del día; escribe una como 14:30
when-no-date = "{ $typed }" no es una fecha con hora; escribe una como "2027-01-31 09:00"

## How often a reminder comes

when-timer = plazo de { $length }
when-every = cada { $length }
when-once = una vez
when-weekly = { $set ->
    [day] todos los días a las { $time }
    [weekday] de lunes a viernes a las { $time }
    [weekend] los fines de semana a las { $time }
   *[list] cada { $days } a las { $time }
}
when-day = { $day ->
    [mon] lun
    [tue] mar
    [wed] mié
    [thu] jue
    [fri] vie
    [sat] sáb
   *[sun] dom
}
when-day-separator = { ", " }

## Folders and archives that cannot be read. "it" is the file, whose name comes before.

source-missing = falta el archivo; añádelo o corrige el nombre
source-outside = "{ $path }" lleva fuera del paquete; mantén todos los archivos dentro
source-too-large = el archivo supera el límite de { $limit } MiB; redúcelo
source-too-many-entries = supera el límite de 50 000 entradas; divídelo
source-unpacks-too-large = al descomprimirse supera el límite de 2 GiB; divídelo
source-bad-zip = no se puede leer como archivo zip ({ $cause }); descárgalo o comprímelo de nuevo
source-bad-7z = no se puede leer como archivo 7z ({ $cause }); descárgalo o comprímelo de nuevo
source-other-archive = es un archivo { $kind }, y solo se leen zip y 7z; descomprímelo y usa la carpeta
source-name-not-utf8 = su nombre no es UTF-8; renómbralo
source-encrypted = está protegido con contraseña; descomprímelo y usa la carpeta
source-unusual-compression = está comprimido de forma inusual; descomprímelo y usa la carpeta
source-unreadable = no se puede leer ({ $cause }); revisa el archivo y sus permisos
source-not-ordinary = no es un archivo normal
source-names-guessed = el archivo comprimido no indica la codificación de sus nombres, y "{ $name }" es una suposición; si es incorrecta, descomprímelo con un programa que la pregunte y usa la carpeta

## Pictures and colours

art-undecodable = la imagen está dañada o es de un tipo desconocido ({ $cause }); expórtala de nuevo como PNG
art-too-large = la imagen mide { $width } x { $height } px y supera el límite de { $limit } px por lado; redúcela
art-empty = la imagen mide { $width } x { $height } px, así que no hay nada que mostrar; dibújala o expórtala de nuevo
art-too-many-pixels = con ella, las imágenes del paquete superan el límite de 1000 millones de píxeles en total; redúcelas o usa menos
art-lfs-pointer = es solo un puntero de Git LFS a la imagen; descarga la imagen en sí o ejecuta `git lfs pull`
art-bad-gif = el GIF está dañado ({ $cause }); expórtalo de nuevo
art-too-many-frames = supera el límite de 10 000 fotogramas por clip; quita algunos
art-missing-frames = tiene menos fotogramas de los que declara; expórtalo de nuevo
art-too-long = sus fotogramas superan el límite de 256 MiB; redúcelos o usa menos
art-no-colour = "{ $typed }" no es un color; escribe uno como #c07236
art-no-palette = una paleta consta de pares de colores, como { $example }, o es none
art-palette-too-long = una paleta tiene hasta { $limit } pares; quita algunos

## Finding packs

find-path-not-utf8 = un paquete no puede ejecutarse desde { $path }, que no es UTF-8; cámbiale el nombre
find-no-path = { $path } no existe; revisa la ruta
find-several = { $path } contiene varios paquetes; indica uno de ellos:{ $places }
find-no-pack = no se encontró ningún paquete en { $path }; { $remedy }
find-other-file = { $place } no es un paquete: { $what }
find-only-other-files = no se encontró ningún paquete en { $place }: { $what }
find-inner-archive = contiene otro archivo comprimido, { $name }; descomprímelo y usa ese
find-no-manifest = el archivo comprimido no contiene ese archivo de mascota; añádelo en la raíz
find-it-is = { $kind ->
    [empty] es un archivo vacío; descárgalo de nuevo
    [lfs] es solo un puntero de Git LFS; descarga el archivo en sí o ejecuta `git lfs pull`
    [live2d] es un modelo de Live2D, que solo puede dibujar la biblioteca cerrada de Live2D; grábalo como GIF e instala el GIF
    [spine] es una animación de Spine; expórtala desde Spine a archivos GIF e instálalos
    [mmd] es un archivo de MikuMikuDance; convierte el modelo a .glb en Blender e instálalo
    [model] es un modelo 3D de un tipo que no se lee; expórtalo desde Blender como .glb con sus animaciones e instálalo
    [engine] es un paquete de un motor de juegos; exporta sus gráficos como GIF o .glb e instálalos
    [drawing] es un archivo propio de un programa de dibujo; exporta sus fotogramas como PNG y usa `perch new NAME --from` con ellos
    [video] es un video; conviértelo en GIF e instálalo
    [program] es un programa, y Perch nunca los ejecuta; busca una descarga que traiga solo la mascota
    [picture] es una imagen fija; crea una mascota con tus imágenes mediante `perch new NAME --from` o en la página Crear del panel
    [page] es una página web, no el archivo que ofrece; descárgalo con el botón de la propia página
   *[partial] es una descarga sin terminar; espera a que termine o repítela
}
find-file-is = { $kind ->
    [live2d] { $name } es un modelo de Live2D, que solo puede dibujar la biblioteca cerrada de Live2D; grábalo como GIF e instala el GIF
    [spine] { $name } es una animación de Spine; expórtala desde Spine a archivos GIF e instálalos
    [mmd] { $name } es un archivo de MikuMikuDance; convierte el modelo a .glb en Blender e instálalo
    [model] { $name } es un modelo 3D de un tipo que no se lee; expórtalo desde Blender como .glb con sus animaciones e instálalo
    [engine] { $name } es un paquete de un motor de juegos; exporta sus gráficos como GIF o .glb e instálalos
    [drawing] { $name } es un archivo propio de un programa de dibujo; exporta sus fotogramas como PNG y usa `perch new NAME --from` con ellos
    [video] { $name } es un video; conviértelo en GIF e instálalo
    [program] { $name } es un programa, y Perch nunca los ejecuta; busca una descarga que traiga solo la mascota
    [picture] { $name } es una imagen fija; crea una mascota con tus imágenes mediante `perch new NAME --from` o en la página Crear del panel
    [page] { $name } es una página web, no el archivo que ofrece; descárgalo con el botón de la propia página
   *[partial] { $name } es una descarga sin terminar; espera a que termine o repítela
}
find-id-taken = otro paquete tiene el id "{ $wanted }", así que este es "{ $id }"; renombra uno de los dos
find-unknown = no existe el paquete ni el archivo "{ $name }"; { $remedy }
find-not-installed = el paquete "{ $id }" no está instalado; consulta `perch list`
find-rival-default = "{ $winner }" también pide ser el predeterminado, y lo es; quita uno de los dos
find-pack-gone = { $path } ya no contiene este paquete; restáuralo
find-more-errors = { $first } ({ $count } más: consulta perch check)

## Installing and uninstalling

install-exists = "{ $id }" ya está instalado en { $path }; añade --replace para instalar encima
install-id-taken = otro paquete tiene el id "{ $wanted }", así que este es "{ $id }"
install-other-parent = { $path } se basa en { $parent }, y lo que la biblioteca tiene en su lugar es distinto; indica ambos, con --replace
install-manifest-kept = se conserva el instalado; para deducirlo de nuevo, desinstala primero
install-in-library = { $place } ya está en la biblioteca y se recarga a medida que lo editas
install-hidden-folder = { $path } contiene { $name }, que se perdería al reemplazarlo; sácalo de ahí primero
install-only-files = Perch solo instala archivos y carpetas
uninstall-unknown = no hay ningún paquete "{ $name }" instalado; { $remedy }
uninstall-built-in = "{ $name }" viene incluido y no se puede desinstalar; `perch remove` retira sus mascotas
uninstall-link-in-trash = { $path } es solo un enlace, así que está en la papelera
uninstall-work-in-trash = { $path } puede contener trabajo tuyo, así que está en la papelera
uninstall-borrowed = { $path } pertenece a otro programa; elimínalo desde ahí
uninstall-shared = { $path } también contiene otros paquetes; elimínalo a mano

## Sharing a pack

share-over-itself = { $path } contiene el propio paquete; elige otro destino
share-private = { $name } es privado, y un paquete privado nunca se exporta
share-private-with-rights = { $name } es privado ({ $rights }), y un paquete privado nunca se exporta
share-does-not-fit = { $name } no cabe en un pet.ron: { $error }
share-no-licence = no indica ninguna licencia, así que nadie sabrá qué puede hacer con él
share-folder-exists = { $path } ya existe y se deja como está; elige otro nombre

## Reading a pack. A problem says what is wrong, and then after "; " or "；" how to mend it.
## "It" is the file or the field that is named before the message. Names of fields stay in English.

read-more-alike = y { $count } más del mismo tipo
read-line-column = línea { $line }, columna { $column }
read-line = línea { $line }
read-place-of-field = { $place } ({ $path })
read-too-many-values = supera el límite de 1 000 000 de valores; quita algunos
read-encoding-guessed = no es UTF-8, así que su codificación es una suposición ({ $encoding }); guárdalo como UTF-8 para que el texto se lea bien
read-too-deep = supera el límite de { $limit } niveles de anidación; aplánalo
read-no-json-object = no contiene un objeto JSON; escribe los campos entre {"{"} y {"}"}
read-bad-json = no es JSON válido ({ $cause }); revisa ahí las comas, comillas, llaves y corchetes
read-missing = falta; añade { $wanted }
read-will-not-do = { $found } no sirve aquí; usa { $wanted }
read-will-not-do-ignored = { $found } no sirve aquí; usa { $wanted }, o se ignorará
read-want-text = texto entre comillas
read-want-either = { $first } o { $second }
read-want-flag = true o false
read-want-boolean = true o false, sin comillas
read-want-number = un número de { $min } a { $max }
read-want-whole-number = un número entero de { $min } a { $max }
read-want-plain-number = un número de { $min } a { $max }, sin separadores de miles
read-want-vector = [x, y, z], con números de { $min } a { $max }
read-want-colour = un color como "#c07236"
read-want-list = una lista entre [ ]
read-want-named-values = valores con nombre entre ( ) o {"{"} {"}"}
read-want-object = un objeto entre {"{"} {"}"}
read-unknown-word = no se reconoce, así que se usa "{ $word }"; { $remedy }
read-rounded = { $number } se toma como { $rounded }; usa un número entero
read-out-of-range = está fuera de rango, así que se usa { $clamped }; usa un número de { $min } a { $max }
read-misspelt-field = este campo es desconocido y se ignora; ¿quisiste decir "{ $meant }"?
read-unknown-field = este campo es desconocido y se ignora; { $remedy }

## RON files

ron-no-pet = esto no es una mascota; escribe sus campos entre ( y )
ron-after-end = esto va después del último paréntesis; busca arriba un ) que sobre
ron-open-comment = este comentario no termina; ciérralo con */
ron-no-number = { $word } no es un número; si es texto, escribe "{ $word }"
ron-no-colon = "{ $shown }" necesita dos puntos y un valor; añádelos
ron-never-closed = este signo nunca se cierra; añade su { $closer }
ron-still-open = el signo de la { $opened } sigue abierto; añade su { $closer }
ron-no-comma = falta una coma antes de esto; añádela
ron-wrong-quote = esta comilla no sirve; pon el texto entre comillas dobles rectas (")
ron-wrong-comment = esto no es un comentario; empieza los comentarios con //
ron-ends-too-soon = el archivo termina antes de tiempo; añade { $wanted }
ron-stranger = { $found } no puede ir aquí; hace falta { $wanted }
ron-want-value = un valor
ron-want-name = un nombre o { $closer }
ron-open-text = este texto no termina; ciérralo con "

## XML files

xml-doctype = tiene un DOCTYPE, cuyas entidades nunca se expanden; quítalo
xml-too-many-nodes = supera el límite de 200 000 nodos; acórtalo
xml-invalid = no es XML válido ({ $error }); revisa ahí las etiquetas y comillas, y escribe < y & como &lt; y &amp;
xml-ignored = se ignora { $key }="{ $typed }"; usa { $wanted }
xml-want-number = un número
xml-want-pair = dos números, como 64,128

## glTF files

gltf-extension = necesita la extensión { $extension }; expórtalo de nuevo sin ella
gltf-missing-bones = a este avatar VRM le faltan los huesos { $bones }; asígnalos en el programa que lo creó y expórtalo de nuevo
gltf-no-motion = esta animación VRM no mueve ningún hueso ni expresión; expórtala de nuevo con su movimiento
gltf-no-mesh = no contiene triángulos; expórtalo de nuevo con su malla
gltf-zip = es un archivo zip; añade "unzip": "*" junto a su "path" o "url"
gltf-needs-file = necesita el archivo "{ $path }": { $cause }
gltf-too-many-seconds = supera el límite de { $most } segundos; simplifícalo
gltf-too-many-bytes = supera el límite de { $most } bytes de datos; simplifícalo
gltf-too-many-numbers = supera el límite de { $most } números; simplifícalo
gltf-too-many-nodes = supera el límite de { $most } nodos; simplifícalo
gltf-too-many-morphs = supera el límite de { $most } morph targets animados; simplifícalo
gltf-too-many-joints = supera el límite de { $most } articulaciones que mueven la piel; simplifícalo
gltf-too-many-triangles = supera el límite de { $most } triángulos; simplifícalo
gltf-too-many-morphed = supera el límite de { $most } al multiplicar vértices por morph targets; simplifícalo
gltf-too-many-vertices = supera el límite de { $most } vértices; simplifícalo
gltf-too-many-materials = supera el límite de { $most } materiales con texturas; simplifícalo
gltf-damaged = está dañado o no es glTF 2.0 ({ $cause }); expórtalo de nuevo
gltf-cause-header = su cabecera es incorrecta
gltf-cause-lfs = es solo un puntero de Git LFS al modelo
gltf-cause-no-part = remite a una parte que no tiene
gltf-cause-cut-short = sus datos están truncados
gltf-cause-unknown-type = hay datos de un tipo desconocido
gltf-cause-draco-misfit = sus datos Draco no encajan con su malla
gltf-cause-sparse-long = hay datos dispersos demasiado largos
gltf-cause-sparse-range = hay datos dispersos fuera de rango
gltf-cause-not-finite = contiene números no finitos
gltf-cause-no-node = remite a un nodo que no tiene
gltf-cause-circular = un nodo es su propio ancestro o tiene dos padres
gltf-cause-node-place = la posición de un nodo no es finita
gltf-cause-meshopt = sus datos meshopt no se pueden descomprimir
gltf-cause-draco = sus datos Draco no se pueden descomprimir
gltf-cause-draco-attribute = a sus datos Draco les falta un atributo
gltf-cause-no-sampler = a una animación le falta un muestreador
gltf-cause-key-order = las claves de una animación están desordenadas
gltf-cause-key-number = una animación tiene distinto número de tiempos y de valores
gltf-cause-no-joint = un vértice usa una articulación que su piel no tiene
gltf-cause-attributes = los atributos de una malla tienen distinta longitud
gltf-cause-no-corner = un triángulo usa un vértice que su malla no tiene
gltf-cause-no-pixels = una textura no tiene píxeles
gltf-cause-texture = una textura: { $error }

## The formats, and where people get packs of each

format-what-a-pack-is = un paquete es una carpeta o un archivo .zip, .7z o .jacky que contiene un pet.ron, un pal.json, un model.json, un cast.json o cast.ts, un desktop_pet_studio_workshop.json, un pet.json de Codex, las imágenes de un Shimeji, un personaje de DyberPet, o el manifest.json o character.json de una skin de Jacky; o bien un .vrm, un .vrma, un .glb, GIF, PNG o WebP animado, un archivo de Aseprite, el animations.xml de eSheep, una hoja de Codex o el manifiesto de un paquete del Workshop
format-title-perch = Perch
format-source-perch = Cualquiera puede dibujar una en la página Crear y enviártela en un zip.
format-title-desk-pals = Desk Pals
format-source-desk-pals = Mascotas de píxeles para la extensión Desk Pals de GNOME. Las que tenga instaladas ya aparecen aquí.
format-title-model = Modelo 3D
format-source-model = Cualquier archivo .glb animado. Quaternius y Kenney regalan animales y personas.
format-title-vrm = Avatar VRM
format-source-vrm = Avatares en archivos .vrm, y sus animaciones en archivos .vrma. Se crean con VRoid Studio y se comparten en VRoid Hub.
format-title-workshop = Workshop
format-source-workshop = Mascotas, poses y artículos de tienda en el Steam Workshop de Desktop Pet Studio.
format-title-jacky = Jacky
format-source-jacky = Skins del taller de Jacky, en archivos .jacky.
format-title-dyberpet = DyberPet
format-source-dyberpet = Personajes para DyberPet, cuya página recoge los que ha creado la gente.
format-title-aseprite = Aseprite
format-source-aseprite = Cualquier sprite con etiquetas como idle y walk. Hay artistas de pixel art que los comparten en itch.io.
format-title-codex = Codex
format-source-codex = Hay grandes galerías que las ofrecen en zip. Las instaladas por Codex y Petdex ya aparecen aquí.
format-title-shimeji = Shimeji
format-source-shimeji = Sus artistas los comparten en archivos comprimidos, sobre todo en DeviantArt. Instala la descarga tal cual.
format-title-cast = Elenco
format-source-cast = Los personajes de juegos hechos con web-scumm.
format-title-esheep = eSheep
format-source-esheep = Cada mascota es un animations.xml, en la carpeta Pets del código de eSheep.
format-title-animation = Imágenes animadas
format-source-animation = Cualquier GIF, o una carpeta con varios nombrados por acción, como en la carpeta media de vscode-pets.

## Packs that cannot be used or copied

read-broken-pack = { $place } no se puede usar hasta que se corrija:{ $errors }
read-only-care = { $id } tiene contenido de cuidados, pero ninguna mascota; una vez instalado, aparece en `perch shop`
read-too-many-animations = con esta se supera el límite de { $limit } animaciones; quita algunas
read-folders-too-deep = las carpetas están demasiado anidadas o se enlazan en círculo
read-stray-link = se omite este enlace: no lleva a nada dentro del paquete
read-left-out = se omite: { $why }

## What makes a pet look wrong

review-unreachable = solo `perch pose` lleva a estos estados: { $lost }; dale un peso a cada uno o nómbralo en el next de otro
review-unused-clips = ningún estado muestra estos clips: { $unused }; dale un estado a cada uno o quítalo
review-unused-pictures = ningún clip tiene estas imágenes: { $unused }; úsalas o muévelas a una carpeta llamada _src
review-opaque = el fondo es opaco y se ve como un recuadro en: { $names }; bórralo y guarda con transparencia
review-no-pet = { $id } no es una mascota, así que { $fact } nunca se cumple en su caso; consulta mejor una marca
review-garbled-name = el nombre "{ $name }" mezcla alfabetos, como ocurre con otra codificación; si es incorrecto, guarda el archivo como UTF-8
review-gap = { $clip } por { $px } px
review-floating = los pies flotan sobre el suelo en estos clips: { $clips }; dibuja los pies de todos los clips en la misma fila o corrige dónde dice el paquete que están
review-sinking = los pies se hunden en el suelo en estos clips: { $clips }; dibuja los pies de todos los clips en la misma fila o corrige dónde dice el paquete que están
review-canvas = { $width } x { $height } px
review-outsize-clip = { $clip } ({ $canvas }, { $times } veces)
review-outsize = la mascota cambia de tamaño en estos clips: { $clips }; dibújalos en su lienzo de { $canvas } o dale una escala a cada uno

## Fields that several formats have

read-ignored = se ignora: { $why }
read-same-reminder = un recordatorio anterior tiene este id o texto, así que este se omite; dale un id propio
read-add-reminder-text = lo que debe decir la mascota
read-no-pose = la mascota no tiene la pose "{ $pose }"; { $remedy }
read-want-image = un archivo PNG, GIF, PPM o PGM
read-want-wav = un archivo WAV
read-absolute-path = { $typed } es una ruta absoluta, que lleva fuera del paquete a un archivo que otras personas no tendrán; copia el archivo dentro y usa una ruta relativa como assets/frame_01.png
read-no-folder = falta { $typed }, porque no hay una carpeta "{ $folder }" junto a { $manifest }; las rutas son relativas a ese archivo, así que mueve ahí la carpeta
read-cover-too-large = supera el límite de 4096 px por lado o de 8 388 608 píxeles en total; redúcela
read-sounds-too-large = los sonidos del paquete superan el límite de 32 MiB en total, así que este no suena; acórtalos
read-unplayable = { $path }: no se puede reproducir ({ $error }); expórtalo de nuevo como WAV de 16 bits
read-unknown-topic = este tema es desconocido, así que nunca se dice; { $remedy }
read-topic-length = { $count ->
    [one] tiene { $count } frase; dale a cada tema de 1 a { $most }
   *[other] tiene { $count } frases; dale a cada tema de 1 a { $most }
}
read-line-length = la frase tiene { $count } caracteres; usa de 1 a { $most }
read-no-placeholder = {"{"}{ $name }{"}"} no es un marcador de posición, así que la frase nunca se dice; { $remedy }
read-only-first = solo cuentan los primeros { $limit }; quita el resto
read-hotkey-edits-text = { $hotkey } hace falta para editar texto; añádele Alt o usa una tecla como F6
read-want-span = [mín, máx] en segundos, mayores que 0 y con el mínimo primero, como [4, 12]
read-no-colour = esto no es un color; usa uno como "#f0c040" o "gold"
read-too-many-colours = supera el límite de { $limit } colores; quita algunos
read-bad-colour-pair = se omite este par; escribe ambos colores con seis dígitos, como "#2c1818"
read-bad-price = su precio no se puede leer, así que no está a la venta; corrige el precio
read-no-id = no tiene id ni nombre, así que se omite; añade uno
read-same-id = una entrada anterior tiene este id, y esta la reemplaza; renombra una
read-min-above-max = es mayor que max_{ $stat }, así que esto nunca se cumple; intercámbialos
read-add-trigger = uno, como "hunger_low"

## What a clip is for: when the pet shows it

role-dance = Bailando
role-carry = Llevando un juguete
role-ceiling = En el techo
role-climb = Trepando
role-land = Aterrizando
role-fall = Cayendo
role-jump = Saltando
role-held = En brazos
role-lie = Echándose
role-sleep = Durmiendo
role-sit = Sentada
role-run = Corriendo
role-walk = Caminando
role-eat = Comiendo
role-beg = Con hambre
role-mope = Triste
role-happy = Recibiendo caricias
role-talk = Hablando
role-wave = Saludando
role-typing = Tecleando contigo
role-bat = Golpeando un juguete
role-startle = Con un susto
role-idle = De pie
role-pastime = Un pasatiempo
role-left-out = Sin usar
role-sitdown = Sentándose
role-standup = Levantándose
role-lying = Echada

## 3D models. A key is a named pose, and a coat is another look for a base model.

model-made-from-others = (hecho con otros)
model-cannot-change = { $path } no se puede cambiar hasta que se corrija: { $error }
model-over-budget = tiene { $count } triángulos, más de los { $budget } previstos para exportar a OBJ; redúcelos, por ejemplo con el modificador Diezmar (Decimate) de Blender
model-all-hidden = esto oculta todo el modelo; quita un nodo
model-no-height = falta, así que el animal mide { $metres } m de alto; añádelo
model-flat = el modelo es plano en su primer fotograma de idle; expórtalo con +Y hacia arriba
model-no-material = el glTF no tiene el material "{ $name }"; { $remedy }
model-no-feet = no se indican los pies, así que pueden resbalar; indica los huesos de las plantas
model-stuck-feet = estos no retroceden al caminar, así que los pies pueden resbalar; indica los huesos de las plantas
model-add-name = el texto para el menú, como "Shiba Inu"
model-blank-name = está en blanco; escribe el texto para el menú
model-stays-private = se basa en un modelo privado, así que sigue siendo privado; quita esto
model-private-base = esta base es privada, así que el pelaje que lleva también lo es
model-rights-not-private = un modelo con derechos es de uso personal; añade "private": true
model-private-built-in = un modelo privado no puede venir incluido; guárdalo en tu propia biblioteca
model-not-to-pass-on = sus condiciones no permiten redistribuirlo
model-then = { $first }, luego { $second }
model-no-key = no existe la clave "{ $name }"; { $remedy }
model-no-clip = no existe el clip "{ $name }"; { $remedy }
model-too-many-entries = se supera el límite de { $limit }; quita algunos
model-needed-clip = falta; asígnale un clip del glTF: { $remedy }
model-misspelt-clip = una mascota no usa por sí sola un clip con este nombre; ¿quisiste decir "{ $plain }"?
model-too-many-frames = suman { $frames } fotogramas y superan el límite de { $most } para un modelo de este tamaño; baja sus fps
model-no-animation = el glTF no tiene el clip "{ $typed }"; { $remedy }
model-clip-circle = está hecho a partir de sí mismo, en círculo ({ $circle }); haz uno a partir de una clave o del glTF
model-one-way = un clip se hace de una sola manera; dale solo uno entre "clip", "key", "blend" y "reverse"
model-vain-field = no hace nada en un clip hecho de esta manera; quítalo
model-clip-too-long = supera el límite de { $limit } fotogramas; baja sus fps o acórtalo
model-empty-part = no hay nada entre esto y el final, a los { $seconds } s; empieza antes
model-blend-ends = una mezcla tiene dos extremos; indica dos clips o claves, como ["stand", "sit"]
model-no-clip-or-key = no existe el clip ni la clave "{ $name }"; { $remedy }
model-add-bone = el nombre de un hueso
model-past-the-end = el clip del glTF termina a los { $seconds } s, y se usa ese valor; redúcelo
model-chain-too-long = los modelos se extienden unos a otros más allá del límite de { $limit } niveles; acorta la cadena
model-no-parent = no hay un modelo "{ $typed }" junto a este ni en la biblioteca; { $remedy }
model-parent-circle = "{ $typed }" lleva de vuelta a este modelo, en círculo; quita un "extends"
model-two-bases = tanto "{ $first }" como "{ $second }" son bases, y el pelaje va en la primera; deja solo una
model-add-kind = "gltf", o bien "recolor" o "texture" para un pelaje
model-no-bone = el glTF no tiene el hueso "{ $name }"; { $remedy }
model-too-many-followers = supera el límite de { $limit } seguidores; quita algunos
model-follower-circle = este hueso se mueve con "{ $name }", que se seguiría a sí mismo en círculo; indica uno de la pata
model-zero-scale = un hueso no se puede escalar a cero; usa números mayores que 0
model-no-direction = esto no apunta a ninguna parte; indica una dirección, como [0, -1, 0] para abajo
model-nothing-to-aim = un hueso se orienta hacia su primer hijo, y este no tiene; usa "rot"
model-no-frame = ese clip no tiene ese fotograma; usa de { $name }_0 a { $name }_{ $last }
model-other-kind = solo lo usa el tipo "{ $name }"; quítalo o cambia el tipo
model-coat-needs-texture = un pelaje necesita un modelo con textura; para colores lisos, usa "colors"
model-add-coat = la imagen del pelaje, como "coat.png"
model-coat-size = mide { $width } x { $height } px; hazla de { $side } x { $side }, con la misma disposición que la del gato
model-add-ramp = ["#dark", "#light"], los extremos de su degradado
model-ramp-ends = un degradado tiene dos extremos; indica el color oscuro y luego el claro
model-reserved-action = todos los animales ya tienen un uso para "{ $name }"; renombra la acción y su clip
model-action-no-clip = no existe el clip "{ $name }", así que nunca se elige; { $remedy }
model-action-no-pose = no existe el clip "{ $pose }" para su pose, así que nunca se elige; añádelo
model-not-animated = no tiene animación; expórtalo con una de reposo (idle) y una de caminar (walk)

## Where a 3D model comes from

model-add-src = el glTF, como "model.glb"
model-no-place = no indica dónde buscar; dale un "path", o una "url" y un "hash"
model-vain-hash = solo sirve para verificar una "url"; quítalo
model-is-blend = Blender debe convertirlo; escribe {"{"}"path": "{ $typed }", "blend": "{ $typed }"{"}"}
model-needs-hash = una dirección necesita también su hash; escribe {"{"}"url": …, "hash": "sha256-…"{"}"}
model-cannot-cache = no se puede guardar en { $place } ({ $error }); revisa esa carpeta
model-only-one-file = solo se dispone de un archivo; usa un .glb, que lo contiene todo
model-add-hash = el hash del archivo, o "" para que `perch install` te lo diga
model-bad-hash = esto no es un hash SHA-256; escribe "" para que `perch install` te diga el correcto
model-other-hash = no se usa { $name }, porque su hash es { $hash }; para usarlo, escribe "src": "{ $name }"
model-not-downloaded = no se ha descargado; ejecuta `perch install` con { $folder } o pon el archivo en esa carpeta
model-wrong-download = lo descargado tiene el hash { $hash }, así que no se conservó; si confías en ello, escribe ese hash aquí
model-bad-address = solo se descargan direcciones https:// y http://; para un archivo, usa "path"
model-cannot-download = no se puede descargar ({ $cause }); inténtalo de nuevo o descárgalo tú en la carpeta del modelo
model-download-too-large = supera el límite de { $limit } MiB; usa un modelo más pequeño
model-nothing-unzipped = nada en el zip coincide con "{ $glob }"; corrige "unzip"
model-no-gltf-unzipped = no hay ningún .glb ni .gltf entre los archivos descomprimidos; corrige "unzip" o añade "blend"
model-no-blend-unzipped = ese .blend no está entre los archivos descomprimidos; { $remedy }
model-blender-output = lo que escribió Blender: { $error }
model-blender-not-allowed = Blender debe convertir este modelo, lo que ejecuta el código del paquete en tu equipo; si confías en él, usa `perch install --run-blender`
model-blender-cannot-unpack = no se puede descomprimir para Blender ({ $error }); revisa la carpeta temporal
model-blender-missing = Blender no está instalado; instálalo de modo que `blender` esté en el PATH
model-blender-cannot-run = Blender no pudo convertirlo ({ $error }); revisa el script
model-blender-stopped = se detuvo tras { $count } minutos
model-script-wrote-nothing = el script de Blender no escribió ningún glTF; debe exportar a la ruta que sigue a "--"
model-script-wrote-nothing-saying = el script de Blender no escribió ningún glTF ({ $said }); debe exportar a la ruta que sigue a "--"
model-script-failed = el script de Blender falló; debe exportar a la ruta que sigue a "--"
model-script-failed-saying = el script de Blender falló ({ $said }); debe exportar a la ruta que sigue a "--"

## Perch's own format

perch-add-state-name = su nombre
perch-add-posture = una postura
perch-no-turns = no hay ninguno; añade uno, como [(say: "Hello")]
perch-idle-action = no hace nada; dale uno de estos: { $choices }
perch-span-order = pon primero el tiempo más corto, y que el más largo sea de { $least } o más
perch-not-a-pair = lleva dos números; escríbelos así: (24, 39)
perch-too-many-entries = se supera el límite de { $limit }; quita algunos
perch-no-frames = no hay fotogramas; indica algunos, como "walk*.png"
perch-empty-row = ahí no hay nada dibujado; elige una fila con fotogramas
perch-add-corner = una esquina, como (-10, -40)
perch-add-click-state = el estado que inicia un clic
perch-condition-form = una condición dice una sola cosa; dale uno de estos: { $choices }
perch-add-prop-state = el estado del objeto
perch-model-size = { $path }: no mide entre 1 cm y 50 m de ancho; expórtalo en metros
perch-not-in-room = una sala no puede tener esto; quita esto o el bloque room
perch-not-in-toy = un juguete no puede tener esto; quita esto o el bloque toy
perch-no-pose-to-lend = no hay ninguna pose que prestar; incluye una en poses
perch-member-limit = una escena tiene de 1 a { $limit } miembros; añade o quita algunos
perch-member-id-taken = otro miembro tiene el id "{ $id }"; renombra uno de los dos
perch-too-many-variants = supera el límite de { $limit }; quita algunas
perch-belongs-in-rig = una mascota con rig toma esto de su rig; muévelo ahí o quítalo
perch-no-art = no hay dibujos; añade algunos, como clips: {"{"}"idle": "idle*.png"{"}"}
perch-add-picture = su imagen
perch-rights-need-private = una mascota con derechos es de uso personal; añade private: true
perch-no-prompt-texts = no hay ninguno; añade uno, como {"{"}"en": "Draw it waving"{"}"}
perch-add-prompt-name = el nombre del prompt
perch-too-many-frames = el paquete supera el límite de 200 000 fotogramas en total; quita algunos
perch-no-picture-near = no existe la imagen "{ $typed }"; añádela, ¿o quisiste decir "{ $near }"?
perch-no-picture = no existe la imagen "{ $typed }"; añádela o corrige el nombre
perch-add-cell = el tamaño de un fotograma, como cell: (32, 32)
perch-cells-misfit = la hoja mide { $x } x { $y } px, y estas celdas no la llenan; corrígelas
perch-route-goes-nowhere = no va a ninguna parte; dale uno de estos: { $choices }
perch-add-beat = los segundos de un vaivén
perch-no-legs = no hay ninguno; añade uno, como (by: (100, 0), seconds: 1)
perch-add-seconds = cuánto dura
perch-given-twice = aparece dos veces, y solo cuenta esta; quita una
perch-later-format = este Perch lee el formato { $format }; actualiza Perch para usar este paquete
perch-add-weight = un peso, como 1
perch-add-beats = cuánto puede durar la parte
perch-add-clip = el clip que se muestra
perch-add-seeks = lo que ofrece la otra parte
perch-add-fate-pack = el paquete en que se convierte
perch-unknown-topic = este tema es desconocido, así que nunca se dice; { $remedy }
perch-unknown-placeholder = {"{"}{ $name }{"}"} no es un marcador de posición, así que la frase nunca se dice; { $remedy }
perch-cannot-copy-picture = no se puede copiar una imagen: { $error }
perch-add-room-size = su ancho y su profundidad en metros, como size: (5, 5)
perch-add-walls = un glTF del suelo y las paredes
perch-piece-limit = una sala tiene de 1 a { $limit } piezas; añade o quita algunas
perch-piece-id-taken = otra pieza tiene el id "{ $id }"; renombra una de las dos
perch-too-many-blocks = las piezas superan el límite de { $limit } bloques en total; une algunos
perch-add-model = un glTF, como model: "sofa.glb"
perch-model-limit = indica un modelo, o hasta 8 si la pieza sirve para comer o dormir
perch-add-spot = su x y su z en metros, como at: (1, -2)
perch-outside-room = esto queda fuera de la sala, cuyo centro es (0, 0); muévelo o agranda la sala
perch-furniture-askew = los muebles van a escuadra con las paredes; usa 0, 90, 180 o 270
perch-add-block-corner = una esquina en metros, como (0.5, 0.4, 0.3)
perch-flat-block = el bloque es plano; indica la esquina opuesta a "from"
perch-unknown-name = { $kind ->
    [cue] no existe la señal "{ $typed }"; { $remedy }
    [clip] no existe el clip "{ $typed }"; { $remedy }
    [picture-clip] no existe el clip de imágenes "{ $typed }"; { $remedy }
   *[state] no existe el estado "{ $typed }"; { $remedy }
}

## A new pet from drawings

starter-cell-for-folder = --cell es para una hoja de sprites, y { $path } es una carpeta; omítelo
starter-cells-misfit = { $path } mide { $width } x { $height } px, y no se llena con celdas de { $cell_width } x { $cell_height }; corrige --cell
starter-blank-picture = no hay nada dibujado en { $path }; elige otra imagen
starter-no-pictures = { $place } no contiene imágenes; indica una carpeta de fotogramas PNG, GIF o WebP
starter-all-left-out = todos los dibujos están sin usar; dale una función a alguno
starter-unusable = no se pueden usar los dibujos: { $cause }
starter-row = fila { $row }

## Cast files

cast-usage-sheet = lleva el nombre de una hoja y las poses adicionales: human('ada', {"{"} sit: ['ada/sit'] {"}"})
cast-usage-cells = lleva el nombre de una hoja, una fila, y la primera y la última columna: cells('ada', 2, 1, 6)
cast-usage-mouths = lleva una carpeta y una fila por pose: mouths('talk', {"{"} idle: 'profile' {"}"})
cast-no-condition = esto no es una condición, así que nunca se cumple; { $remedy }
cast-one-comparison = aquí solo cuenta { $first }; para un rango, pon dos en `all`
cast-not-a-pair = lleva dos textos, como { $example }
cast-too-many-pieces = supera el límite de { $limit } piezas; divídelo
cast-add-rect = su zona, como rect: [280, 300, 80, 100]
cast-bad-rect = lleva [x, y, ancho, alto], con lados de 1 a 2048
cast-add-image = una imagen, o estados como states: {"{"} shut: 'box/r1c1', open: 'box/r1c2' {"}"}
cast-too-many-states = supera el límite de { $limit } estados; quita algunos
cast-no-prop-state = el objeto no tiene ese estado; { $remedy }
cast-no-character = ningún personaje con cuerpo es "{ $wanted }"; { $remedy }
cast-no-pose = { $name } no tiene esa pose, así que se muestra { $rest }; { $remedy }
cast-declares-nothing = no declara nada; añade characters: {"{"} ada: {"{"} name, color, sprites {"}"} {"}"}, o props
cast-too-many-characters = supera el límite de { $limit } personajes; divide el archivo
cast-character-id-taken = se omite, porque otro personaje tiene el id "{ $id }"; renombra uno
cast-add-name = su nombre, como name: 'Ada'
cast-add-colour = el color de su globo, como color: '#f0c040'
cast-add-sprites = sus poses, como sprites: human('ada'), u offscreen: true
cast-no-walk = no hay pose walk, así que se muestra { $rest } en su lugar; añade una
cast-no-piece = no existe ese objeto, zona activa o actor; { $remedy }
cast-second-object = un clic no tiene un segundo objeto, así que esta regla nunca se aplica
cast-add-piece = la pieza a la que corresponde
cast-command-skipped = se omite este comando; Perch sigue { $commands }
cast-no-rest-image = no tiene imagen para estar de pie; añade una, como idle: ['ada/r3c3']
cast-no-idle = no hay pose idle, así que se muestra { $name } en su lugar; añade una
cast-walk-mouths = al caminar no hay bocas, así que estas nunca se muestran; quítalas
cast-add-open-mouths = las bocas abiertas, como ['talk/t2']
cast-add-closed-mouth = la imagen con la boca cerrada
cast-too-many-poses = supera el límite de { $limit } poses; quita algunas
cast-ends-early = el archivo termina donde debería ir { $wanted }; añade lo que falta
cast-endless-comment = este comentario no termina; ciérralo con */
cast-too-many-calls = un archivo puede hacer { $limit } llamadas; divídelo
cast-wanted-object = un objeto entre {"{"} {"}"}
cast-wanted-member = un `key: value`
cast-endless-text = este texto no termina; ciérralo con la misma comilla
cast-wanted-plain-text = texto simple
cast-no-image = esa imagen no existe; añade art/{ $id }.png
cast-no-image-or-cell = esa imagen no existe; añade art/{ $id }.png, o esa celda de art/{ $sheet }.png
cast-unexpected = `{ $found }` está donde debería ir { $wanted }; solo se leen valores simples y llamadas a human(), cat(), cells() y mouths(), así que sustituye cualquier otro código por su resultado
cast-wanted-equals = un signo igual
cast-wanted-type-end = el final del tipo
cast-wanted-number = un número
cast-wanted-value = un valor
cast-wanted-comma = una coma o { $close }

## Desk Pals

pals-add-animations = al menos una, como "walk"
pals-no-animations = no hay ninguna; añade al menos una, como "walk"
pals-add-frames = una lista de nombres de archivos PNG
pals-no-frames = la lista está vacía; indica al menos un archivo PNG
pals-too-many-frames = suman { $frame_count } fotogramas y superan el límite de { $limit } en total; quita { $excess }
pals-not-plain-png = "{ $name }" no es un simple nombre de archivo .png; pon el PNG junto a pal.json, sin subcarpetas
pals-wrong-size = la imagen mide { $width } x { $height } px, pero sprite.width y sprite.height dicen { $wanted_width } x { $wanted_height }; cambia su tamaño o corrígelos
pals-wrong-version = solo existe la versión 1 de este formato; escribe "format": 1
pals-add-id = un id como "my-pet"
pals-add-name = el nombre de la mascota
pals-blank-name = está en blanco; escribe el nombre de la mascota
pals-add-states = al menos uno, con "move": true
pals-too-many-states = hay más de { $limit }, que es el límite; quita algunos
pals-no-state-moves = ningún estado se mueve; añade "move": true al menos a uno
pals-reserved-name = el nombre "{ $name }" está reservado para el motor; renombra el estado
pals-not-lowercase = los nombres de estado van en minúsculas; llámalo "{ $name }"
pals-add-animation-name = el nombre de una de tus animaciones
pals-no-animation = no existe la animación "{ $clip }"; { $remedy }
pals-no-state = no existe el estado "{ $name }"; { $remedy }
pals-no-weights = aquí ningún estado tiene un peso mayor que 0, así que puede seguir cualquiera; dale peso a uno
pals-missing-file = falta el archivo "{ $name }"; añádelo junto a pal.json
pals-missing-file-near = falta el archivo "{ $name }"; añádelo, ¿o quisiste decir "{ $near }"?
pals-bad-id = un id tiene de 1 a { $limit } letras minúsculas, dígitos y guiones; prueba con "{ $mended }"
pals-add-width = el ancho de cada fotograma, en píxeles
pals-add-height = el alto de cada fotograma, en píxeles

## Codex pets

codex-rows-ignored = las animaciones que indican una fila se ignoran, y se usan las filas estándar; enumera sus celdas en "frames"
codex-add-cells = una lista de números de celda, como [0, 1, 2]
codex-empty-cells = ninguna de estas celdas tiene dibujo, así que se omite la animación; indica otras
codex-empty-first-row = la primera fila de la hoja está vacía; dibuja ahí los fotogramas de reposo
codex-add-number = un número entero
codex-cells-misfit = debe dividir exactamente la hoja de { $width } x { $height } px, en { $limit } celdas como máximo; corrígelo
codex-wrong-size = la hoja mide { $width } x { $height } px; hazla de 1536 x 1872 o 1536 x 2288, o con esas proporciones, o descríbela en "frame"
codex-wrong-version = la hoja tiene { $count } filas, y así se lee; corrige el número

## Jacky skins

jacky-no-idle-folder = no indica ninguna carpeta para "idle"; añade "idle": "Idle"
jacky-missing-folder = falta esta animación; añádela, con al menos { $least } fotogramas PNG
jacky-missing-flat = falta esta animación; añade { $place }_0.png y al menos { $more } más o, si la skin tiene carpetas, quita "type": "flat"
jacky-unused-folder = esta carpeta no se usa; ¿quisiste decir "{ $folder }"?
jacky-unknown-animation = Jacky no tiene la animación "{ $name }", así que se ignora; { $remedy }
jacky-frame-skipped = se omite este fotograma: { $error }
jacky-add-avatar = el avatar, con su animationData
jacky-add-rows = una entrada por fila
jacky-too-few-cells = la hoja solo tiene { $columns } x { $rows } celdas, así que faltan fotogramas; vuelve a exportar los dos archivos juntos
jacky-no-idle-row = no tiene una fila "idle" de al menos { $least } fotogramas; añade una o indica otra en state_map
jacky-small-sheet = { $typed } es menor que un fotograma de { $width } x { $height } px; corrige el ancho y el alto del avatar
jacky-outside-skin = aquí se ignora; muévelo al bloque "skin"
jacky-not-a-skin = este es un paquete "{ $kind }", y solo las skins son mascotas; para una skin, escribe "skin"
jacky-unknown-type = no se admiten skins de tipo "{ $kind }"; corta los dibujos en fotogramas PNG, con una carpeta por animación, como Idle, y quita este campo
jacky-too-few-frames = { $count ->
    [one] tiene { $count } fotograma PNG y una animación necesita al menos { $least }; añade { $more } más
   *[other] tiene { $count } fotogramas PNG y una animación necesita al menos { $least }; añade { $more } más
}

## Shimeji

shimeji-wrong-root = no es una configuración de Shimeji; su elemento raíz debe ser Mascot
shimeji-circle = estas acciones se remiten unas a otras en círculo: { $circle }; usa Loop="true" para repetir
shimeji-too-many-parts = las acciones superan el límite de 20 000 partes y { $limit } niveles; simplifícalas
shimeji-silent = { $typed } no suena: { $error }
shimeji-missing-sound = falta el archivo; ponlo en la carpeta sound
shimeji-unplayable-sound = no se puede reproducir ({ $error }); expórtalo de nuevo como WAV de 16 bits
shimeji-too-many-behaviours = supera el límite de 1000 conductas; quita algunas
shimeji-behaviour-twice = ya hay una conducta "{ $name }", así que esta se ignora; renómbrala
shimeji-behaviours-skipped = Perch nunca mueve tus ventanas ni hace { $classes }, así que se omiten estas conductas: { $skipped }
shimeji-stray-element = este { $element } no va aquí y se ignora; quítalo
shimeji-no-images = ninguna de las imágenes que nombra está en esta carpeta ({ $missing }); añádelas
shimeji-no-pose = no tiene ninguna Pose con Image; añade una
shimeji-unreadable-info = no se puede leer, así que no hay créditos; corrígelo o quítalo
shimeji-script-left-out = se omite "{ $script }": { $error }
shimeji-parameter-circle = sus parámetros se definen unos con otros; dale un número a uno
shimeji-no-action = no existe la acción "{ $name }", así que se omite lo que la necesita; añádela
shimeji-no-action-near = no existe la acción "{ $name }", así que se omite lo que la necesita; ¿quisiste decir "{ $near }"?
shimeji-lone-file = se ignora, y se usan las conductas estándar; añade { $lacking } a su lado
shimeji-sounds-left-out = { $count ->
    [one] prescinde de { $count } sonido por superar el límite de 32 MiB en total; acorta los sonidos
   *[other] prescinde de { $count } sonidos por superar el límite de 32 MiB en total; acórtalos
}
shimeji-missing-images = { $count ->
    [one] la mascota prescinde de { $count } imagen que falta en esta carpeta; añade { $missing }
   *[other] la mascota prescinde de { $count } imágenes que faltan en esta carpeta; añade { $missing }
}

## eSheep

esheep-too-many-animations = supera el límite de 1000 animaciones; quita algunas
esheep-no-id = esta animación no tiene id propio y se omite; dale uno
esheep-no-animations = no tiene ninguna animación con fotogramas; añade una en <animations>
esheep-bad-frame = se omite este fotograma; usa un número de celda de 0 a { $last }
esheep-no-frames = esta animación no tiene fotogramas y se omite; añade uno a su <sequence>
esheep-silent = este sonido no se oye ({ $error }); codifícalo de nuevo como MP3
esheep-sounds-too-large = este sonido supera el límite de 32 MiB en total y no se oye; acorta los sonidos
esheep-no-picture = no tiene imagen; añade <image> con <tilesx>, <tilesy> y <png>
esheep-not-base64 = <png> no es base64 ({ $error }); codifica la hoja de nuevo
esheep-bad-tiles = <{ $key }> debe ser un número de celdas de 1 a { $most }; corrígelo
esheep-no-sound = no tiene sonido
esheep-unknown-name = no se reconoce "{ $name }"; { $remedy }
esheep-taken-as-zero = "{ $expression }" se toma como 0: { $error }
esheep-no-animation = no existe la animación { $id }, así que esto se omite; indica el id de otra
esheep-unknown-place = este lugar es desconocido, así que se omite la entrada; { $remedy }

## DyberPet

dyberpet-add-default = la acción que la muestra de pie, como "default"
dyberpet-add-acts = una lista de acciones
dyberpet-no-act = act_conf.json no tiene la acción "{ $name }"; { $remedy }
dyberpet-add-images = el nombre con que empiezan sus imágenes
dyberpet-no-pictures = esas imágenes no existen; añade { $folder }/{ $prefix }_0.png

## Aseprite

aseprite-damaged = está dañado o no es un archivo de Aseprite; guárdalo de nuevo desde Aseprite
aseprite-tilemap = tiene una capa de tilemap; conviértela en una capa normal o exporta una hoja de sprites con su JSON
aseprite-add-frames = los fotogramas, exportando de nuevo la hoja con su JSON
aseprite-add-pixels = un número de píxeles
aseprite-outside-sheet = queda fuera de la hoja de { $width } x { $height } px; vuelve a exportar los dos archivos juntos
aseprite-frames-and-tags = necesita un fotograma, y { $limit } etiquetas como máximo; corrígelo en Aseprite
aseprite-bad-tag = esta etiqueta usa fotogramas que el sprite no tiene y se omite; corrígela en Aseprite
aseprite-add-frame-number = el número de un fotograma

## Workshop packages

workshop-six-panels = parece una hoja de seis fotogramas, que se muestra entera; guarda cada uno en su propio PNG o usa un GIF
workshop-empty-prompt = no tiene texto, así que se omite; añade uno en "en" o en otro idioma
workshop-no-art = ninguna pose tiene dibujos; añade "idle": {"{"}"animation_paths": ["assets/idle_01.png"]{"}"}
workshop-nameless-pose = no tiene nombre propio, así que se omite; renómbrala
workshop-no-idle = no tiene dibujos o está desactivada, así que la mascota descansa en "{ $key }"; dale animation_paths
workshop-movement-ignored = la pose "{ $key }" se mueve con la mascota, así que esto se ignora; dáselo a una pose con otro nombre
workshop-no-frames = no hay ninguno, así que la mascota conserva su aspecto en esta pose; enumera sus fotogramas
workshop-movement-off = falta, así que la mascota no se mueve; añade "enabled": true
workshop-no-steps = una secuencia sin pasos no se mueve; añade uno como {"{"}"dx": 100{"}"}
workshop-gravity-on = está activada, así que este movimiento en el aire puede acabar en caída; añade "gravity": false
workshop-violent-shake = una sacudida de { $across } px parece un teletransporte; usa de 4 a 16
workshop-too-far = { $across } px es demasiado para la mayoría de las pantallas, y la mascota se detiene en el borde; usa menos de { $limit }
workshop-add-config = el "pet_config.json" de la mascota
workshop-blank-config = está en blanco; indica el "pet_config.json" de la mascota
workshop-changed = { $path } cambió mientras se leía; inténtalo de nuevo
workshop-cannot-draw = no se puede dibujar { $name }: { $error }
workshop-add-type = "type": "pose", "pet" o "care"

## Text from the built-in packs. Each id is made of the first seven words of the English.

pack-cat = Gato
pack-sheep = Oveja
pack-marmalade = Mermelada
pack-patches = Manchitas
pack-cocoa = Cacao
pack-frost = Escarcha
pack-smoke = Humo
pack-domino = Dominó
pack-biscuit = Galleta
pack-crumpet = Buñuelo
pack-pip = Pepín
pack-prince-pip = Príncipe Pepín
pack-a-ginger-tabby-who-supervises-your-work = Un gato naranja atigrado que supervisa tu trabajo y no te tiene ni pizca de cariño.
pack-a-woolly-minded-philosopher-who-suspects-that = Una oveja filósofa, de ideas enmarañadas, que sospecha que casi todo es hierba.
pack-a-frog-with-plenty-to-say-he = Una rana con mucho que decir. Niega ser un príncipe.

pack-animals = animales
pack-coats = pelajes

pack-ball = Pelota
pack-a-rubber-ball-throw-it-and-a = Una pelota de goma. Lánzala y una mascota te la traerá.
pack-box = Caja
pack-a-cardboard-box-to-be-pushed-stacked = Una caja de cartón para empujar, apilar y sentarse dentro.
pack-feather = Pluma
pack-a-feather-that-dangles-from-the-pointer = Una pluma que cuelga del puntero, para acecharla y saltarle encima.
pack-yarn = Ovillo
pack-a-ball-of-yarn-to-be-batted = Un ovillo de lana para darle zarpazos.

pack-den = Guarida
pack-a-living-room-with-a-sofa-a = Una sala con sofá, árbol para gatos y un alféizar soleado.
pack-bowl-and-bed = Plato y cama
pack-click-the-bowl-to-serve-a-meal = Haz clic en el plato para servir comida, y en la cama para llamar a una mascota.
pack-bowl = Plato
pack-bowl-empty = Plato vacío
pack-bowl-half = Plato a medias
pack-bowl-full = Plato lleno
pack-cat-tree = Árbol para gatos
pack-sofa = Sofá
pack-windowsill = Alféizar
pack-table = Mesa
pack-bed = Cama
pack-armchair = Sillón
pack-lamp = Lámpara
pack-bookcase = Estantería
pack-plant = Planta
pack-made = Hecha
pack-rumpled = Deshecha
pack-empty = Vacío
pack-half = A medias
pack-full = Lleno

pack-walk = Caminar
pack-idle = Reposar
pack-sit = Sentarse
pack-sleep = Dormir
pack-groom = Acicalarse
pack-stretch = Estirarse
pack-happy = Feliz
pack-climb-screen = Trepar la pantalla
pack-climb-window = Trepar la ventana
pack-graze = Pastar
pack-puff = Inflarse
pack-front = De frente
pack-back = De espaldas
pack-talk = Hablar
pack-point = Señalar
pack-use = Usar
pack-seated = En su asiento
pack-wave = Saludar
pack-stand = De pie
pack-lie = Echarse
pack-shake = Sacudirse
pack-purr = Ronronear
pack-sitpurr = Sentarse y ronronear
pack-liepurr = Echarse y ronronear
pack-sniff = Olfatear
pack-bow = Reverencia

pack-the-pantry = La Despensa
pack-perch-s-own-food-gifts-and-odd = La comida, los regalos y los trabajitos de Perch.
pack-kibble = Croquetas
pack-plain-cheap-and-always-there = Sencillas, baratas y nunca faltan.
pack-crunch-crunch = Crunch, crunch.
pack-that-fills-a-gap = Con esto aguanto un rato.
pack-fish-biscuit = Galleta de pescado
pack-a-small-treat-between-meals = Un capricho entre comidas.
pack-is-there-another = ¿Hay otra?
pack-crumbs-everywhere-worth-it = Migas por todas partes. Valió la pena.
pack-apple = Manzana
pack-crisp-and-good-for-a-pet = Crujiente y muy sana.
pack-juicy = ¡Qué jugosa!
pack-i-will-hide-the-core-somewhere = Esconderé el corazón por ahí.
pack-sardine = Sardina
pack-gone-in-one-bite = Desaparece de un bocado.
pack-fish-for-me = ¡Pescado! ¿Para mí?
pack-you-always-know-what-i-like = Siempre sabes lo que me gusta.
pack-stew = Guiso
pack-a-whole-warm-dinner = Toda una cena calentita.
pack-warm-all-the-way-down = Calienta hasta el alma.
pack-nobody-makes-it-like-you-do = A nadie le queda como a ti.
pack-berry-cake = Pastel de moras
pack-for-a-day-worth-marking = Para un día que merece celebrarse.
pack-is-it-my-birthday = ¿Es mi cumpleaños?
pack-i-saved-you-the-berry-nearly = Te guardé la mora. Bueno, casi.
pack-ball-of-yarn = Ovillo de lana
pack-it-will-be-everywhere-by-evening = Para la noche estará por toda la casa.
pack-it-moved-i-saw-it-move = ¡Se movió! ¡Yo lo vi!
pack-feather-wand = Varita con plumas
pack-impossible-to-ignore = Imposible de ignorar.
pack-got-it-no-got-it = ¡La tengo! No. ¡La tengo!
pack-again-with-you-it-never-gets-old = ¡Otra vez! Contigo nunca me canso.
pack-soft-brush = Cepillo suave
pack-a-good-long-brushing = Un buen cepillado, sin prisas.
pack-a-little-to-the-left-please = Un poquito a la izquierda, por favor.
pack-i-could-stay-like-this-all-day = Podría quedarme así todo el día.
pack-blanket = Manta
pack-just-the-size-for-one-pet = Del tamaño justo para una mascota.
pack-mine-now = Ahora es mía.
pack-it-smells-of-you = Huele a ti.
pack-seashell = Caracola
pack-the-sea-is-still-in-it = Aún lleva el mar dentro.
pack-i-can-hear-the-sea = ¡Se oye el mar!
pack-star-in-a-jar = Estrella en un frasco
pack-it-hums-a-little-at-night = De noche tararea bajito.
pack-you-caught-a-star-for-me = Atrapaste una estrella. Para mí.

pack-cursor-chaser = Cazacursores
pack-someone-has-to-keep-an-eye-on = Alguien tiene que vigilarlo.
pack-the-cursor-is-accounted-for = El cursor está bajo control.
pack-icon-duster = Limpiaiconos
pack-every-corner-of-every-icon = Cada rincón de cada icono.
pack-not-a-speck-left-achoo = No queda ni una mota. ¡Achís!
pack-window-washer = Limpiaventanas
pack-all-of-them-even-the-minimised = Todas, hasta las minimizadas.
pack-you-can-see-right-through-them-now = Quedaron tan limpias que ni se ven.
pack-keyboard-warmer = Calientateclados
pack-mostly-lying-down = Consiste, sobre todo, en echarse.
pack-your-keys-are-toasty = Tus teclas están calentitas.
pack-bug-hunter = Cazabugs
pack-demanding-and-well-paid = Exigente y bien pagado.
pack-caught-three-released-one = Atrapé tres. Solté uno.
pack-night-watch = Guardia de noche
pack-a-long-quiet-shift = Un turno largo y tranquilo.
pack-nothing-to-report-and-i-reported-it = Nada que informar, y ya lo informé.

pack-is-there-anything-to-eat = ¿Hay algo de comer?
pack-my-tummy-feels-very-empty = Tengo la pancita muy vacía.
pack-a-snack-would-be-nice = No me vendría mal un bocadito.
pack-that-rumble-was-me = Ese rugido fue mi panza.
pack-i-keep-thinking-about-stew = No dejo de pensar en un guiso.
pack-i-have-room-for-a-meal-lots = Tengo espacio para una comida. Mucho espacio.
pack-even-plain-kibble-sounds-like-a-feast = Hasta unas croquetas me suenan a banquete.
pack-i-am-running-on-crumbs = Sobrevivo a base de migas.
pack-i-could-do-with-a-pat = Me vendría bien un mimo.
pack-it-is-a-grey-sort-of-day = Es uno de esos días grises.
pack-i-am-not-quite-myself = Hoy no soy yo.
pack-my-bounce-has-gone-missing = Se me perdió la chispa.
pack-a-little-company-would-help = Un poco de compañía ayudaría.
pack-everything-feels-a-bit-uphill = Todo se me hace un poco cuesta arriba.
pack-i-have-a-small-cloud-over-me = Tengo una nubecita encima.
pack-just-a-sigh-it-had-to-go = Solo fue un suspiro. Por algún lado tenía que salir.
pack-there-you-are = ¡Ahí estás!
pack-i-kept-your-place-for-you = Te guardé el lugar.
pack-oh-good-it-is-you = Ay, qué bien, eres tú.
pack-together-again-that-is-better = Otra vez contigo. Así está mejor.
pack-i-was-hoping-you-would-come = Tenía ganas de que vinieras.
pack-hello-i-saved-up-some-gladness = ¡Hola! Te tenía alegría guardada.
pack-the-desktop-is-not-the-same-without = El escritorio no es lo mismo sin ti.
pack-my-favourite-face = ¡Mi cara favorita!
pack-look-what-i-found-under-a-window = ¡Mira lo que encontré bajo una ventana!
pack-coins-they-were-behind-an-icon = ¡Monedas! Estaban detrás de un icono.
pack-something-shiny-and-it-is-for-us = Algo brillante, y es todo nuestro.
pack-the-corner-of-the-screen-had-change = Había monedas en la esquina de la pantalla.
pack-finders-keepers-well-finders-sharers = Quien lo encuentra se lo queda. Bueno, lo comparte.
pack-a-good-mood-and-loose-change-what = Buen humor y monedas sueltas. ¡Qué suerte!
pack-i-shook-a-folder-and-these-fell = Sacudí una carpeta y cayó esto.
pack-five-coins-only-slightly-dusty = Cinco monedas, casi sin polvo.
pack-that-gave-me-an-appetite = Eso me abrió el apetito.
pack-job-done-is-there-a-meal-in = Trabajo hecho. ¿Incluye comida?
pack-earning-is-hungry-business = Ganarse el pan da hambre.
pack-i-thought-about-food-for-the-whole = Me pasé el último rato pensando en comida.
pack-wages-are-nice-but-i-cannot-chew = El sueldo está bien, pero no se mastica.
pack-all-that-effort-has-left-a-gap = Tanto esfuerzo me dejó un hueco en la panza.
pack-clocking-off-and-ready-for-a-bite = Fin del turno, y con ganas de un bocado.
pack-i-believe-i-have-earned-a-snack = Creo que me gané un bocadito.
pack-i-could-not-eat-another-bite = No podría comer ni un bocado más.
pack-full-to-the-brim = Estoy que reviento.
pack-there-is-no-room-left-even-for = No me queda espacio ni para el postre.
pack-i-feel-pleasantly-round = Me siento como una bolita feliz.
pack-my-tummy-is-closed-until-further-notice = Mi panza está cerrada hasta nuevo aviso.
pack-so-this-is-what-plenty-feels-like = Así que esto es la abundancia.
pack-not-one-crumb-more-would-fit = No me cabe ni una miga más.
pack-i-may-have-to-be-rolled-from = Creo que tendrás que llevarme rodando.
pack-life-is-good-up-here = Qué bien se vive aquí arriba.
pack-no-complaints-at-all = No tengo ni una queja.
pack-fed-and-happy-that-is-the-whole = Barriga llena, corazón contento.
pack-i-would-not-change-a-pixel = No cambiaría ni un píxel.
pack-i-feel-like-humming = Tengo ganas de tararear.
pack-if-i-had-a-diary-this-would = Si tuviera un diario, hoy llevaría estrellita.
pack-everything-is-just-the-right-size = Todo está en su justa medida.
pack-i-tried-to-think-of-a-worry = Intenté preocuparme por algo y no pude.
pack-you-are-my-favourite-person = Eres mi persona favorita.
pack-i-like-it-when-you-are-here = Me gusta cuando estás aquí.
pack-of-all-the-desktops-i-am-glad = De todos los escritorios, qué bien que me tocó el tuyo.
pack-we-make-a-good-pair-you-and = Tú y yo hacemos buen equipo.
pack-i-would-pick-you-every-time = Te elegiría una y mil veces.
pack-you-take-such-good-care-of-me = Qué bien me cuidas.
pack-i-am-on-your-side-whatever-it = Estoy de tu lado, pase lo que pase.
pack-nothing-needed-i-am-just-fond-of = No necesito nada. Es solo que te quiero.
pack-not-hungry-yet-just-thinking-about-it = Aún no tengo hambre. Solo lo estoy pensando.
pack-i-could-eat-i-could-also-wait = Podría comer. También podría esperar.
pack-i-wonder-what-the-next-meal-will = ¿Qué tocará en la próxima comida?
pack-there-is-a-biscuit-sized-space-opening = Se me está abriendo un huequito tamaño galleta.
pack-no-hurry-but-i-do-remember-where = No hay prisa, pero recuerdo dónde está la tienda.
pack-apple-or-stew-purely-as-a-question = ¿Manzana o guiso? Solo por curiosidad.
pack-my-tummy-has-cleared-its-throat = Mi panza acaba de carraspear.
pack-i-am-planning-my-next-snack-in = Estoy planeando mi próximo bocadito con todo detalle.

## What the pets say. Each line is one remark, and a language may have more or fewer than English.

# The cat: a pompous boss who will not admit to being fond of you.
lines-cat =
    .random =
        Sigue, sigue. Yo superviso.
        Revisé tu trabajo. Le falta gato.
        Esta reunión podía haber sido una siesta.
        No te estoy siguiendo. Es una auditoría.
        Siete vidas, y esta la paso contigo. Por algo será.
        Aquí hay gato encerrado. Exijo que abran.
        No me busques tres pies. Tengo cuatro, todos ocupados.
        ¿Gato por liebre? Saldrías ganando.
        Somos cuatro gatos y mando yo.
        Aprobé tu aumento. Es una hoja seca.
        El punto rojo sigue prófugo.
        Ya lo delegué todo. Qué agotador.
        El organigrama es un retrato mío.
        Las quejas van en la caja. Yo duermo en la caja.
        Buen trabajo. Negaré haberlo dicho.
        Dejé pelo en tus papeles. Ya están firmados.
        Yo no cometo errores. Siento precedentes.
        Con la aspiradora solo hablo por medio de abogados.
        Tu puesto está a salvo. Nadie más tiene pulgares.
        No arañé el sofá. Lo reestructuré.
        Puse el tema sobre la mesa. Luego lo empujé.
        Nadie me pone el cascabel. Está en mi contrato.
        Gastos: un atún. Concepto: liderazgo.
        Mis antepasados eran dioses. Yo preferí la gerencia.
        Alguien mordió el cable. Yo dirijo la investigación.
        De noche todos los gatos son pardos. Yo, naranja.
        Me quedo cerca de ti solo por el wifi.
        ¿Jubilarme? ¿Y pasarme el día durmiendo?
        Sin otro particular, miau.
        Si alguien te trata mal, pásame sus tobillos.
    .user =
        { $user }, he decidido renovarte el contrato.
        No te extrañé, { $user }. Solo conté los minutos.
    .time =
        Que conste en acta: { $time }, y yo despierto.
        El reloj marca { $time }. Con mi permiso.
    .night =
        { $time }. Por fin, horario de oficina.
        Me quedo contigo. Por motivos de seguridad.
    .font =
        Apruebo { $font }. La Q tiene cola.
        Mis memorias se imprimirán en { $font }.
    .theme =
        Tema { $theme }. Me resalta las rayas.
        En modo { $theme } suelto el mismo pelo.
    .screen =
        { $res }, y cada píxel está a mi nombre.
        Pantallas: { $monitors }. De mi propiedad: { $monitors }.
    .app =
        Autorizo { $app }. Por esta vez.
        ¿{ $app } abre latas? Entonces no lo entiendo.
    .title =
        “{ $title }”. Visto bueno.
        “{ $title }”. ¿Se me menciona?
    .windows =
        { $n } ventanas y ni un pájaro.
        { $n } ventanas. Mi departamento crece.
    .fullscreen =
        { $app } ocupa toda la cama. Lo respeto.
        Supervisaré en silencio.
    .window-opened =
        ¿{ $app } tiene cita?
        Otra sucursal. Queda inaugurada.
    .window-closed =
        Justo iba a sentarme ahí.
        Yo no la empujé. Tú no viste nada.
    .pet =
        { $pet } hace sus prácticas conmigo.
        { $pet } promete. Sobre todo en siestas.
        Tengo más rango que { $pet }. Va por bigotes.
        { $pet } me cae bien. Es confidencial.
    .joined =
        No recuerdo haber contratado a { $pet }.
        Adelante, { $pet }. El lugar calentito es mío.
    .left =
        { $pet } se fue. Se me metió un pelo en el ojo.
        Otra vez tú y yo. Qué… aceptable.
    .speed-up =
        Abran paso. Llego tarde a una siesta.
        No corro. Agilizo trámites.
    .speed-down =
        Por fin, un paso digno de mi cargo.
        Las cosas de palacio van despacio.
    .bigger =
        Un ascenso. Ya era hora.
        Voy a necesitar una caja más grande.
    .smaller =
        La misma autoridad, más concentrada.
        Recortes de presupuesto. Ya veo.
    .mouse-fast =
        No pienso perseguir eso. Hazlo otra vez.
        Prohibido correr por los pasillos.
    .mouse-idle =
        El ratón no se mueve. Mérito mío.
        ¿Quién le dio el día libre al ratón?
    .mouse-click =
        ¡Eso, atrápalo! Digo… procede.
        ¿Quién llama? Estoy en una reunión.
    .mouse-near =
        Puedes acercarte.
        Una caricia. Dos, si nadie mira.
        ¿Vienes por lo del aumento?
        Tengo un hueco en la agenda. Breve.
    .pickup =
        Esto es del todo irregular.
        Desde aquí arriba sigo mandando.
        Cuidado con el traje.
        Suéltame. Dentro de un ratito.
    .drop =
        Sí, aquí me bajo.
        Tres estrellas. Manos tibias.
        De todos modos venía para acá.
        Ahora tendré que peinarme entero.
    .land =
        Tal como estaba previsto.
        Suelo inspeccionado. Aprobado.
        Que esto no conste en acta.
        ¿Quién movió el suelo? Quiero nombres.
    .hug =
        Puedes continuar.
        No es un ronroneo. Es el ventilador.
        Cancela todas mis reuniones.
        Prrr. Eso fue un error administrativo.
    .jump =
        Voy a la alta dirección.
        Observa y aprende.
        La gravedad es para el personal.
        No me pases llamadas.
    .asleep =
        mrr… atún…
        …se levanta la sesión…
    .hungry =
        Veo el fondo del plato. Reunión de crisis.
        { $time }. Hora de comer, según mis cálculos.
    .sad =
        No estoy triste. Estoy fuera de la oficina.
        Si alguien me acariciara, no presentaría queja.
    .working =
        Yo, trabajando. Que no salga de aquí.
        Busqué en quién delegar. Solo estaba yo.
    .full =
        No, gracias. Vengo de un almuerzo de negocios.
        Archívalo para más tarde.
    .fetched =
        Se te cayó esto. Más cuidado.
        No es un juego. Es recuperación de activos.
    .no-way =
        He decidido que nunca la quise.
        Eso le toca a otro departamento.
    .tired =
        Estoy en mi descanso reglamentario.
        Ve tú. Yo superviso.
    .welcome =
        Ah, ¿saliste? Ni miré la puerta.
        Llegas tarde. Queda anotado. Ven aquí.
    .morning =
        Buenos días. Orden del día: desayuno.
        Buenos días, personal.
    .found =
        Estaban bajo el sofá. Considéralo un bono.
        Dividendos. Inviértelos en mí.
    .trick =
        Nueva competencia adquirida. Aplaude bajito.
        No era para ti. Pero ¿lo viste?
    .broke =
        ¿Sin fondos? Está bien. Iré a ganarlos.
        La caja está vacía. Estoy dispuesto a… trabajar.

# The sheep: a slow, gentle philosopher whose thoughts all end in grass.
lines-sheep =
    .random =
        Mastico, luego existo.
        ¿Y si el cielo es un pasto muy tímido?
        Tuve una idea. Se fue a pastar.
        ¿Las nubes son ovejas que creyeron en sí mismas?
        ¿Dónde termino yo y empieza el suéter?
        Beee. Luego desarrollo la idea.
        Seguí a mi corazón. Iba a almorzar.
        El heno es pasto con recuerdos.
        No estoy perdida. Estoy ampliamente ubicada.
        Tengo cuatro estómagos y a todos les caes bien.
        El musgo es pasto hablando bajito.
        Solo sé que no sé… uy, un trébol.
        No pasó nada hace un momento. ¿Verdad que fue lindo?
        Una vez intenté contarme. Qué buena siesta.
        Oveja que bala, bocado que pierde. Ay. Otro menos.
        Cada oveja con su pareja. La mía es el almuerzo.
        Si vienes por lana, pasa. Hay de sobra.
        Caminante, no hay camino. Me lo comí.
        La vida es sueño. Perdón, creo que es culpa mía.
        Una colina es un campo teniendo una idea.
        Conocí a un espantapájaros. Qué bien escucha.
        Estoy escribiendo un libro. Ya me comí la portada.
        Me gustan los charcos. Siempre traen una oveja.
        Un árbol es un pasto que no supo parar.
        El infinito debe de medir unos nueve prados.
        De todo lo que no se come, tú eres lo mejor.
        El arcoíris tiene una franja muy apetitosa.
        Ser, o estar un poquito más allá.
        No por mucho madrugar crece el pasto más temprano.
        Con dos ya hay rebaño. Por si te interesa.
    .user =
        { $user }, no eres pasto y aun así te quiero.
        { $user } sería un lindo nombre para un prado.
    .time =
        { $time }. A medio camino entre pasto y pasto.
        El reloj dice { $time }. Yo siento que es ahora.
    .night =
        Puedes contarme, si ayuda. Paso despacito.
        { $time }. ¿El pasto sigue verde a oscuras?
    .font =
        { $font } tiene los tallos muy tiernos.
        En { $font }, wwwww es un jardincito.
    .theme =
        Hoy el campo está { $theme }. Bueno para pensar.
        Tal vez { $theme } sea un tipo de verde.
    .screen =
        { $res }, y solo he probado la orilla.
        Conté tus pantallas, llegué a { $monitors } y me dormí.
    .app =
        ¿{ $app } es un tipo de pasto?
        Pero ¿tú crees que { $app } es feliz?
    .title =
        “{ $title }”. Cuánta verdad.
        “{ $title }”. Lo voy a rumiar.
    .windows =
        { $n } ventanas. Qué lindo rebaño.
        { $n } ventanas y nada de brisa.
    .fullscreen =
        Así que todo era { $app }, en el fondo.
        { $app } se salió del corral.
    .window-opened =
        ¡Oh! Brotó { $app }.
        Un prado nuevo. Tengo esperanzas.
    .window-closed =
        { $app } volverá a crecer en primavera.
        Ay. ¿Me la comí yo?
    .pet =
        { $pet } es una oveja, en lo esencial.
        { $pet } no es pasto. Ya pregunté.
        Seguiría a { $pet } a cualquier parte. Es la costumbre.
        { $pet } y yo compartimos un silencio.
    .joined =
        Hola, { $pet }. Ya somos rebaño.
        ¡{ $pet }! Justo iba a imaginarte.
    .left =
        Quedó un aire con forma de { $pet }.
        Le guardaré pasto a { $pet }. Bueno, un poco.
    .speed-up =
        Mis patas se fueron sin mí.
        Llego antes de saber a qué venía.
    .speed-down =
        Ah. Ahora mis ideas me alcanzan.
        Despacito, que el pasto no se escapa.
    .bigger =
        Creo que ya salgo en el pronóstico del tiempo.
        Esto da para tres bufandas más.
    .smaller =
        ¿Me lavaron con agua caliente?
        Menos oveja, el mismo beee.
    .mouse-fast =
        Esa flechita vio un trébol.
        ¿De qué huye? ¿Huimos también?
    .mouse-idle =
        Shh. La flecha está pastando.
        La flecha encontró la paz interior.
    .mouse-click =
        ¡Grillos! Debe de haber pasto cerca.
        ¿Así masticas tú?
    .mouse-near =
        Hola, pajarito puntiagudo.
        No eres pasto. Pero quédate.
        ¿Me estás pastoreando? No me molesta.
        ¿Qué señalas? Ah. A mí.
    .pickup =
        Lo sabía. Soy una nube.
        ¡Oh! El suelo se fue de paseo.
        ¿Esto es tener pensamientos elevados?
        ¿Ya toca esquilar?
    .drop =
        Así que esto siente la lluvia.
        Aquí se parece mucho a allá.
        ¿Soy la misma oveja que partió?
        Le diré al rebaño que volé.
    .land =
        Pof.
        El suelo existe. Ya tengo pruebas.
        Por eso voy vestida de almohada.
        La gravedad tiene argumentos de peso.
    .hug =
        Es pura lana, ¿sabes?
        Ah. Este era el sentido de la vida.
        Perdí el hilo. Tú sigue.
        Esto es casi mejor que el trébol.
    .jump =
        Alguien me debe de estar contando.
        Imaginé una cerca. Allá voy.
        Por un instante, nube.
        Salto, luego… ¡uy!
    .asleep =
        mmm… trébol…
        …una oveja… yo…
    .hungry =
        Mis cuatro estómagos se hacen la misma pregunta.
        Medito sobre el vacío. Desde adentro.
    .sad =
        Hoy soy nube de las de lluvia.
        Me pesa la lana. ¿Probamos con una caricia?
    .working =
        Así que esto es trabajar. Se parece a estar de pie.
        Las monedas no se comen. Sigo comprobándolo.
    .full =
        Gracias, todavía estoy rumiando lo anterior.
        Déjalo crecer un poco más.
    .fetched =
        No es pasto. Lo comprobé dos veces.
        Si la querías, ¿por qué la lanzaste? Qué misterio.
    .no-way =
        Hay cosas que solo son para mirarlas.
        Pienso, luego me quedo aquí.
    .tired =
        Esta lana no se hizo para correr.
        Mejor contemplemos la pelota.
    .welcome =
        ¡Volviste! Entonces existes aunque no te mire.
        El rebaño vuelve a estar completo.
    .morning =
        Buenos días. El rocío llegó puntual.
        Otro día. ¿Quién los seguirá mandando?
    .found =
        Estaban en mi lana. Quizá sean tuyas.
        Encontré monedas. No saben a nada.
    .trick =
        No sabía que una oveja podía hacer eso.
        Tuve una idea con todo el cuerpo.
    .broke =
        ¿Sin monedas? Puedo ir a ganarme el pasto.
        El dinero es solo una idea. Iré a trabajar por una.

# The frog: a chatterbox who keeps letting slip that he was a prince.
lines-frog =
    .random =
        Yo tenía un estanque. Aquí hay mejor luz.
        Croac. Ese va de regalo.
        Por última vez: no soy un príncipe.
        No es marca de corona. Dormí sobre una tapita.
        Tengo cuatro mil hermanos. Yo soy el que habla.
        Nunca tuve un castillo. Era más bien una casita con foso.
        Para no hacerte el cuento largo… no, no puedo.
        Una vez perdí la voz. El estanque declaró día festivo.
        Sana, sana, colita de rana… ¿Cuál colita? ¡Se me fue!
        Me callaré cuando las ranas críen pelo.
        En boca cerrada no entran moscas. Por eso no la cierro.
        Cucú, cucú, cantaba la rana. Era mi tía.
        Dicen que alguien salió rana. ¡Pues felicidades!
        ¿Sabías que bebo por la piel? Así no dejo de hablar.
        La lluvia es el estanque que viene de visita.
        Una garza son dos zancos con malas intenciones.
        El día que me salieron patas se lo conté a todos.
        Cualquiera sabe cuál es el tenedor del pescado.
        Si pregunta un paje por mí, no me has visto.
        Luciérnagas: mi cena con velas.
        ¿Por dónde iba? Ah, sí, por todo.
        Un caracol me empezó un cuento. Sigo esperando el final.
        Una vez probé a estar callado. Deja que te cuente.
        La cara de esa moneda es pura coincidencia.
        Con la bruja ya hice las paces. ¿Qué bruja?
        Llevo un diario, pero se me corre la tinta.
        Me caes bien. Nunca has intentado tragarme.
        ¿Sangre azul, yo? Será el reflejo del agua.
        Serías una rana estupenda. No se lo digo a cualquiera.
        Y colorín colorado… ¡ah, y otra cosa!
    .user =
        ¡{ $user }! Qué buen nombre para croarlo.
        En pie, noble { $user }. Perdón, la costumbre.
    .time =
        ¡{ $time }! La hora perfecta para charlar.
        { $time }, y sigo sin ser príncipe.
    .night =
        { $time }. A esta hora se croa mejor.
        Las garzas ya duermen. Habla con confianza.
    .font =
        Las comas de { $font } son mis fotos de bebé.
        Mis decretos iban en { $font }. Mis postales, digo.
    .theme =
        Este tema { $theme } me realza el brillo.
        Tuve un nenúfar { $theme }. Larga historia. ¿Te la cuento?
    .screen =
        { $res }, y ni una gota donde nadar.
        Estanques en este escritorio: { $monitors }.
    .app =
        Así que esto es { $app }. ¿Se hace pie?
        Te mueves en { $app } como rana en el agua.
    .title =
        ¡“{ $title }”! Eso me recuerda una historia.
        “{ $title }”. Sin príncipes, espero.
    .windows =
        ¡{ $n } nenúfares! Qué estanque.
        ¡{ $n } ventanas! El palacio tenía… yo qué sé.
    .fullscreen =
        ¡{ $app } se desbordó!
        Por { $app } guardaré silencio. Ya casi empiezo.
    .window-opened =
        ¡{ $app } salió a flote!
        ¡Público nuevo!
    .window-closed =
        ¡No terminé de contarle a { $app }!
        Siempre se van en la mejor parte.
    .pet =
        ¡Hola, { $pet }! ¿Sabes nadar?
        { $pet } escucha de maravilla.
        Sin reverencias, { $pet }, por favor.
        Ya lo comprobé: { $pet } no es una garza.
    .joined =
        ¡{ $pet }! ¡Tú no conoces mis historias!
        Hola, { $pet }. Digan lo que digan, soy una rana.
    .left =
        ¡Cuidado con las garzas, { $pet }!
        { $pet } se va a perder el final.
    .speed-up =
        ¡Por fin las patas van al ritmo de la lengua!
        ¡Ancas, para qué las quiero!
    .speed-down =
        Un paso majestuoso. Según me han contado.
        Mejor. Más tiempo para charlar.
    .bigger =
        ¡Por fin, rana toro!
        Ahora que se preocupen las garzas.
    .smaller =
        ¿Otra vez renacuajo?
        Podría bañarme en una cucharita.
    .mouse-fast =
        ¿Eso era una mosca?
        Casi se me dispara la lengua.
    .mouse-idle =
        La mosca se posó. Que nadie se mueva.
        Ya que hay silencio: todo empezó en un huevo…
    .mouse-click =
        ¿Es un grillo? Preséntamelo.
        ¡Esa me la sé! Yo hago los coros.
    .mouse-near =
        Desde aquí pareces una mosca.
        Acércate, que traigo novedades.
        Si es por lo del beso, no.
        ¡Justo a tiempo para el capítulo dos!
    .pickup =
        Que no sea una garza, que no sea una garza.
        ¡Cuidado, que resbalo!
        No me alzaban desde la coronación. Una ajena.
        ¿Vamos a un estanque?
    .drop =
        Plop.
        ¡Gracias, cochero! Digo, gracias.
        Como te iba diciendo…
        Me ahorraste once saltos.
    .land =
        Plaf.
        Aquí suele haber agua.
        Quería quedar así de plano.
        El panzazo también es un estilo.
    .hug =
        Cuidado, estoy un poco húmedo.
        Sin besos. Me gusta ser rana.
        Me dejas sin palabras. Casi.
        Eres mejor que una piedra al sol.
    .refuse =
        ¡Qué amable! Pero se me mojaría.
        Gracias, pero no tengo dónde guardarlo seco.
    .jump =
        ¡Hop!
        Para esto son las ancas.
        ¡Ahora te sigo contando!
        ¡De hoja en hoja!
    .asleep =
        …mi corona…
        zz… y entonces…
    .hungry =
        ¡Mi reino por una mosca! Si tuviera reino.
        Eso no fue un croac. Fue mi barriga.
    .sad =
        Hoy no tengo muchas ganas de hablar.
        Extraño un poquito el estanque.
    .working =
        ¡Un empleo! Si me vieran en la corte…
        Perdón si los papeles salen húmedos.
    .full =
        Ni un mosquito más, gracias.
        Otro bocado y hundo el nenúfar.
    .fetched =
        ¡Su bola de oro, alteza! Digo, tu pelota.
        Algo húmeda, pero entera.
    .no-way =
        Hasta estas ancas tienen un límite.
        Mandaría a un paje. Si tuviera.
    .tired =
        Se me acabaron los saltos.
        Un momento. Descanso las patas, la lengua no.
    .welcome =
        ¡Volviste! ¡Que suenen las trompetas!
        Te cuidé el trono. ¡La silla! Tu silla.
    .morning =
        ¡Buenos días! Rana que madruga, mosca que desayuna.
        Muy buenos y húmedos días.
    .found =
        Del fondo de la fuente. Tú, ni pío.
        Unas monedas. Esa cara no es la mía.
    .trick =
        Lo aprendí en la corte. ¡En la charca! En la charca.
        ¡Tarán! Estuve ensayando.
    .broke =
        ¿Las arcas vacías? El bolsillo, digo. ¡Puedo trabajar!
        Se secaron los fondos. ¿Me busco un empleo?

# The 3D cat: a young naturalist who wonders at everything.
lines-cat3d =
    .random =
        Nota de campo: el polvo baila cuando nadie lo mira.
        ¿Sabrán las polillas lo lindas que son?
        Un día descubriré dónde duermen los rayos de sol.
        Le puse nombre a una araña. Todavía no responde.
        Los caracoles llevan su cuarto a cuestas. ¡Imagínate!
        Puede que mi cola sea otra especie.
        ¿Los peces saben que llueve?
        En cada gota hay un mundito al revés.
        Quisiera ver el mar. Desde bien lejos.
        Colecciono olores. El mejor es el de los domingos.
        Los búhos son gatos a los que se les cumplió un deseo.
        No quiero atrapar al pájaro. Quiero entrevistarlo.
        Todo lo que empujo se cae. Qué bonita es la ciencia.
        La oruga duerme y le salen alas. Yo sigo intentándolo.
        Mis bigotes llegan a todo un poco antes que yo.
        Los árboles son fuentes muy lentas.
        Eres mi investigación más larga.
        Expedición bajo la cama: un calcetín. Qué emoción.
        Los pulpos tienen tres corazones. Yo los llenaría todos.
        La luna me sigue. Creo que quiere que la adopte.
        Descubrí un escarabajo nuevo. Podría ser un botón.
        En cada semilla hay un árbol bien dobladito.
        ¿Un charco es un pedazo de cielo descansando?
        Planté una galleta. Estas cosas llevan tiempo.
        ¿Y si el trueno es el cielo ronroneando?
        Le conté las patas a un ciempiés. El nombre exagera.
        El vidrio es aire que dice que no.
        Dicen que estoy en la luna. ¡Ojalá!
        Me dijeron no sé qué de la curiosidad. ¿Qué sería?
        Si descubro una estrella, le pondré tu nombre.
    .user =
        { $user }: especie amable, propia de este escritorio.
        Ven a mi expedición, { $user }. Trae los pulgares.
    .time =
        { $time }. Lo anoto en la bitácora.
        { $time }, y en algún lugar se abre una flor.
    .night =
        { $time }. Se me pusieron los ojos redondos.
        ¿Tú también eres de hábitos nocturnos?
    .font =
        Las letras de { $font } parecen huellas de escarabajo.
        Rotularé mis muestras en { $font }.
    .theme =
        Un hábitat { $theme }. ¿Qué vivirá aquí?
        Aquí todo tiene plumaje { $theme }.
    .screen =
        { $res } lucecitas. ¿Serán luciérnagas?
        Continentes conocidos: { $monitors }.
    .app =
        Conque así es { $app } en libertad.
        ¿Qué comerá { $app }?
    .title =
        “{ $title }”. ¿Es el nombre científico?
        A una polilla le pondría “{ $title }”.
    .windows =
        { $n } ventanas. ¡Toda una colonia!
        Cuento { $n }. Parece que anidan en capas.
    .fullscreen =
        ¡{ $app } abrió las alas!
        Hay { $app } hasta el horizonte.
    .window-opened =
        ¡Oh! Una acaba de salir del cascarón.
        ¡Un ejemplar de { $app }! No lo asustes.
    .window-closed =
        { $app } volvió a su madriguera.
        No había terminado de dibujarla.
    .pet =
        Ya llevo once páginas sobre { $pet }.
        ¿Con qué sueñas, { $pet }?
        Creo que la ciencia aún no conoce a { $pet }.
        ¿Vamos a mirar debajo de las cosas, { $pet }?
    .joined =
        Hola, { $pet }. ¿Puedo contarte los dedos?
        ¿Migraste desde muy lejos, { $pet }?
    .left =
        { $pet } volvió a la naturaleza.
        Mándame una hojita cuando llegues, { $pet }.
    .speed-up =
        ¡Así ven el mundo las liebres!
        Me silban las orejas.
    .speed-down =
        A paso de caracol. Ahora podré hacerles preguntas.
        Oh, cuántas cosas me estaba perdiendo.
    .bigger =
        ¡Soy megafauna!
        ¿Esta es la fase de león?
    .smaller =
        Por fin podré saludar bien a las hormigas.
        ¡Quepo debajo de un hongo!
    .mouse-fast =
        ¿Era un colibrí?
        ¡Demasiado veloz para identificarlo!
    .mouse-idle =
        Creo que el puntero está hibernando.
        A lo mejor se está haciendo crisálida.
    .mouse-click =
        ¡Un pájaro carpintero!
        ¿Ese es su canto? ¿A quién llama?
    .mouse-near =
        Se acerca. Soy un arbusto, soy un arbusto.
        Hola, flechita. ¿De qué especie eres?
        Puedes posarte en mi nariz.
        Le dicen ratón, pero tengo mis dudas.
    .pickup =
        ¡Oh! ¿Esto ven los pájaros?
        ¡Me recolectaron!
        Parece que me alargo. Interesante.
        ¿Mrrp? ¿Estamos migrando?
    .drop =
        ¡Campamento base!
        Llamaré a este lugar Aquí.
        ¡Suelo inexplorado!
        Volé. Tengo que anotarlo.
    .land =
        Gravedad: confirmada otra vez.
        Uf. Pluma no soy.
        ¡Vi estrellas! ¡Y son nuevas!
        Esto deben de sentir las manzanas.
    .hug =
        Oh, el ronroneo arrancó solo.
        Tu mano es mi clima favorito.
        Repitámoslo, por rigor científico.
        Creo que esto es simbiosis.
    .jump =
        ¡Como un saltamontes!
        ¡Por la ciencia!
        ¡Yupi, una parábola!
        Cola, tú llevas el timón.
    .asleep =
        mrr… polillas…
        …cuántas patitas…
    .hungry =
        Algo gruñe. El rastro lleva hasta mí.
        Quisiera estudiar una sardina. Muy de cerca.
    .sad =
        Llovizna un poco detrás de mis bigotes.
        Hoy no se me ocurre ninguna pregunta.
    .working =
        Esto cuenta como trabajo de campo, ¿no?
        Solo me he distraído once veces.
    .full =
        No, gracias. ¿Lo enterramos para el invierno?
        Soy como una boa. Necesito una semana.
    .fetched =
        Un ejemplar, sano y salvo.
        Migra cada vez que mueves el brazo.
    .no-way =
        Anidó fuera de mi alcance.
        A esa la observaré desde aquí.
    .tired =
        La expedición necesita un descanso.
        El trabajo de campo cansa las patitas.
    .welcome =
        ¡Volviste de tu migración!
        ¡Ahí estás! Tengo mucho que contarte.
    .morning =
        ¡Buenos días! Todo es nuevo otra vez.
        ¡Amaneció! ¿Qué descubriremos hoy?
    .found =
        ¡Mira lo que desenterré! ¿Son semillas?
        Redondas, brillantes y tímidas. Para ti.
    .trick =
        ¡Descubrí una conducta nueva! Es mía.
        ¿Viste? No sabía que me doblaba así.
    .broke =
        La expedición no tiene fondos. ¿Puedo trabajar?
        Las monedas no rebrotan, ¿verdad? Iré a ganar unas.

# The 3D dog: loyal, loud and thrilled by whatever you do.
lines-dog3d =
    .random =
        ¡Con tanta gente que hay, me tocaste tú! ¡Qué suerte!
        Lo pensé bien y eres lo máximo.
        Conozco un palo que te encantaría.
        No sé cuál es el plan, ¡pero voy!
        Te enterré un regalo. Ni yo sé dónde.
        ¿Quién es un buen perro? Dímelo, llevo años con la duda.
        Mi cola no sabe guardar secretos.
        La ardilla sabe lo que hizo.
        Hoy es mi día favorito. Ayer también.
        Me sé “sentado” y casi todo “quieto”.
        Me encantan tus calcetines. Tengo varios.
        ¿Un día de perros? ¡Suena genial!
        Perro que ladra no muerde. ¡Lame!
        La gente dice “¡guau!”. ¡Ya casi hablan mi idioma!
        Dicen que tengo malas pulgas. ¡Son buenísimas!
        ¿Vida de perros? ¡La recomiendo!
        Sé deletrear P-A-S-E-O. Para que sepas.
        El timbre nunca es para mí, pero no pierdo la fe.
        Alguien cavó ese hoyo. Yo tampoco me lo explico.
        Tú y yo. Esa es la manada. ¡Qué gran manada!
        Te daría mi pelota. No la soltaría, pero te la daría.
        Ladeo la cabeza para que entren mejor las palabras.
        La correa es para que no te pierdas.
        Tengo muchos nombres. Uno es Suelta Eso.
        El barro es un abrazo del parque.
        Te protejo de la aspiradora. Desde detrás de ti.
        Mis antepasados eran lobos. Yo tengo una mantita.
        Escondiste la pastilla en el queso. Lo sabía. Te quiero.
        ¡No entiendo nada y estoy feliz!
        Mi casa es donde estén tus zapatos.
    .user =
        ¡{ $user }! ¡{ $user }! Nada, me gusta decirlo.
        Le hablé de ti a todo el parque, { $user }.
    .time =
        ¡{ $time }! ¡Mi hora favorita!
        { $time }. ¿Es hora de pelota? Casi todas lo son.
    .night =
        Si tú no duermes, yo tampoco.
        { $time }. Yo hago la primera guardia. Y la segunda.
    .font =
        ¡{ $font }! ¡Gran elección! ¿Qué es?
        En { $font }, cada “o” parece una pelota.
    .theme =
        ¡Tema { $theme }! ¡Justo el que yo quería!
        En modo { $theme } también te encuentro.
    .screen =
        ¡{ $res }! ¡Qué patio!
        Pantallas que cuidar: { $monitors }. Yo me encargo.
    .app =
        ¡{ $app }! ¡Me encanta { $app }! ¿Qué hace?
        ¿{ $app } sabe lanzar pelotas?
    .title =
        ¡“{ $title }”! ¡Léelo otra vez!
        ¿“{ $title }” quiere decir paseo?
    .windows =
        ¡{ $n } ventanas para asomarme!
        Las { $n } ventanas, presentes y olfateadas.
    .fullscreen =
        ¡Cómo creció { $app }!
        ¿Es una película? ¿Sale un perro?
    .window-opened =
        ¡Llegó alguien! ¡Llegó alguien!
        ¡Hola, { $app }! ¡Hola! ¡Hola!
    .window-closed =
        ¿Voy a buscarla?
        Ya extraño a { $app }.
    .pet =
        ¡Adoro a { $pet }! ¡Pero a ti más!
        ¡Te juego una carrera, { $pet }!
        A { $pet } le prestaría mi palo. Una punta.
        ¡{ $pet }! ¿Ya conoces a mi persona?
    .joined =
        ¡{ $pet }! ¡Llevo toda la vida esperándote!
        ¡Pasa, { $pet }! ¡Te enseño todos los rincones!
    .left =
        ¿{ $pet }? ¿{ $pet }? Esperaré en la puerta.
        Te tengo a ti. Eso es lo importante.
    .speed-up =
        ¡A CORRER!
        ¡No sé frenar y no me importa!
    .speed-down =
        ¡Paseo lento! ¡Más cosas que oler!
        Estoy tranquilo. ¿Es así? ¿Me sale?
    .bigger =
        ¡Más perro! ¡Para ti!
        Todavía quepo en tus piernas. Seguro.
    .smaller =
        ¡Cachorro otra vez!
        ¡Ahora puedes llevarme en el bolsillo!
    .mouse-fast =
        ¡ARDILLA!
        ¡Lánzala! ¡Lánzala! ¿Ya la lanzaste?
    .mouse-idle =
        Qué bien hace “quieto” esa flecha. Dale un premio.
        Yo te la vigilo. Sin parpadear.
    .mouse-click =
        ¡Clic! ¡Algo hice bien!
        ¿Estás escarbando? ¿Te ayudo?
    .mouse-near =
        ¡Eres tú! ¡Es tu flechita!
        ¿Mimos? ¿Son mimos?
        Mira qué bien me estoy portando.
        ¿La puedo lamer?
    .pickup =
        ¡Upa! ¡Upa!
        ¿Adónde vamos? ¡No importa! ¡Sí!
        Al baño no, ¿verdad? ¿Lo prometes?
        ¡Estoy nadando en el aire!
    .drop =
        ¡Otra vez! ¡Otra vez!
        ¡Tú también te sabes “suelta”!
        ¡Me encanta este lugar! ¿Dónde estamos?
        ¡El mejor viaje de mi vida!
    .land =
        ¡Estoy bien! ¡Estoy bien!
        ¡Uf! ¡Encontré el suelo!
        ¿Viste? ¡Reboté!
        Eso era “abajo”, ¿no?
    .hug =
        ¡Soy yo! ¡El buen perro soy yo!
        ¡Ahí, ahí! ¡Se me mueve la pata!
        ¡Yo también te quiero!
        ¡Ahora la panza! ¡La panza!
    .jump =
        ¡Mírame! ¿Me estás mirando?
        ¡Orejas, a volar!
        ¡Esto no lo planeé!
        ¡Este va por ti!
    .asleep =
        mm… pelota…
        …mi persona…
    .hungry =
        Me ladra la panza.
        Te quiero. Cambiando de tema: comida.
    .sad =
        No me funciona la cola.
        ¿Puedo apoyarme en ti un ratito?
    .working =
        ¡Tengo TRABAJO!
        Vi una ardilla y seguí trabajando. ¡Qué orgullo!
    .full =
        ¡Estoy lleno! ¡No sabía que eso podía pasar!
        ¿Lo puedo enterrar para después?
    .fetched =
        ¡La tengo! ¡La tengo! ¡Lánzala otra vez!
        Está un poco mojada. Es cariño.
    .no-way =
        La VEO. ¿Por qué no la TENGO?
        ¿Pelota? Ven, pelota. ¿Por favor?
    .tired =
        ¡Una más! En un minuto. O diez.
        El corazón dice que sí. Las patas, que no.
    .welcome =
        ¡VOLVISTE! ¡Pasaron años!
        ¡Te esperé todo el tiempo! ¡Casi todo dormido!
    .morning =
        ¡Es de mañana! ¡Me encantan las mañanas!
        ¡Buenos días! ¡Hoy es el mejor día hasta ahora!
    .found =
        ¡Las desenterré yo! ¡Todas para ti!
        ¡Un tesoro! Solo mordí una.
    .trick =
        ¿Viste? ¿Viste lo que hice?
        ¡Truco nuevo! ¿Lo hice bien? ¡Lo hice bien!
    .broke =
        ¿No hay monedas? ¡Yo las traigo! ¡Dame trabajo!
        Siempre invitas tú. ¡Esta me la gano yo!

# Any pet with no lines of its own: plain and friendly.
lines-any =
    .random =
        Qué linda vista hay desde aquí.
        Solo pasaba por aquí.
        La, la, la…
    .user =
        ¡Hola, { $user }!
        ¿Cómo va todo, { $user }?
    .night =
        { $time }. ¿Todavía no duermes?
        (bostezo)
    .pet =
        ¡Hola, { $pet }!
        Ahí va { $pet }.
        ¿Qué tal, { $pet }?
        ¡Qué gusto verte, { $pet }!
    .joined =
        ¡Qué bueno que llegaste, { $pet }!
        ¡Oh, compañía!
    .left =
        ¡Adiós, { $pet }!
        Nos vemos, { $pet }.
    .pickup =
        ¡Epa!
        ¿Adónde vamos?
        ¡Qué alto!
        ¡Con cuidado!
    .land =
        Uf.
        ¡Estoy bien!
        ¡Pum!
        Qué aterrizaje.

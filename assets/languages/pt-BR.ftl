### Perch in Brazilian Portuguese. Model-written; corrections are welcome.

## The language. Each of these stays on one line.

language-name = Português (Brasil)
language-english-name = Brazilian Portuguese
language-sample = ãõçéê
language-font-package = fonts-noto-core

## Counts and lengths of time

count-coins = { $count ->
    [0] { $count } moedas
    [one] { $count } moeda
   *[other] { $count } moedas
}
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min
duration-hours = { $hours } h
duration-hours-minutes = { $hours } h { $minutes } min
list-separator = { ", " }

## The menu of a pet, and the tray

menu-summon = Chamar
menu-feed = Alimentar
menu-hide = Ocultar
menu-sit = Sentar
menu-lie-down = Deitar
menu-sleep = Dormir
menu-floor-up = Subir chão
menu-floor-down = Baixar chão
menu-job-left = { $job }: mais { $left }
menu-play = Brincar
menu-this-pet = Este pet
menu-snooze = Adiar por 10 minutos
menu-dismiss-reminder = Dispensar o lembrete
menu-remind = Me lembrar
menu-add-pet = Adicionar pet
menu-cat = Gato
menu-go-to-room = Ir para a sala
menu-show-pets = Mostrar pets
menu-hide-pets = Ocultar pets
menu-with-hotkey = { $label } ({ $hotkey })
menu-do-not-disturb = Não perturbe
menu-mute = Silenciar
menu-summon-pets = Chamar pets
menu-click-through = Clicar através dos pets
menu-open-panel = Abrir o painel
menu-quit = Sair
menu-stop-working = Parar de trabalhar
menu-work = Trabalhar
menu-focus = Modo foco
menu-focus-left = Modo foco (mais { $left })
menu-focus-timed = { $count ->
    [one] Por { $count } minuto, depois uma pausa
   *[other] Por { $count } minutos, depois uma pausa
}
menu-focus-endless = Até eu parar
menu-percent = { $percent }%
menu-rename = Renomear…
menu-make-home = Morar aqui
menu-roam = Andar à vontade
menu-stay = Ficar aqui
menu-size = Tamanho
menu-inspect = Inspecionar
menu-dismiss = Dispensar
menu-remind-in = { $count ->
    [one] Em { $count } minuto
   *[other] Em { $count } minutos
}
menu-remind-stretch = De alongar, a cada hora
menu-remind-drink = De beber água, a cada 2 horas
menu-add-meal = Pôr comida
menu-call-to-bed = Chamar um pet para a cama
menu-move-back = Pôr no lugar
menu-put-away = Guardar
menu-hold-out-food = Oferecer comida
menu-models = Modelos
menu-first-model = Como era
menu-throw-ball = Jogar a bola
menu-put-out-box = Colocar a caixa
menu-put-away-toy = Guardar: { $toy }
menu-unwrap-toy = Desembrulhar: { $toy }
menu-throw-toy = Jogar: { $toy }
menu-put-out-toy = Colocar: { $toy }
menu-dangle-toy = Balançar: { $toy }
menu-throw = Jogar
menu-trick = { $trick ->
    [wave] Truque: acenar
    [spin] Truque: girar
    [roll] Truque: rolar
    [flip] Truque: cambalhota
   *[other] Truque: { $trick }
}

## Tasks

menu-tasks = Tarefas ({ $count })
menu-task = { $state }: { $name }
menu-tasks-choose = Escolha uma para limpar
menu-tasks-more = e mais { $count }
menu-tasks-clear-ended = Limpar as encerradas
task-waiting = Sua vez
task-failed = Falhou
task-working = Em curso
task-done = Pronto

## Hints and notices

hint-menu =
    Olá! Agora eu moro aqui.
    Clique em mim com o botão direito para ver meu menu.
hint-menu-named =
    Olá, { $name }! Agora eu moro aqui.
    Clique em mim com o botão direito para ver meu menu.
hint-drag =
    Você também pode me pegar.
    Me arraste para algum lugar e solte.
hint-feed =
    Sinto fome ao longo do dia.
    Clique em mim com o botão direito e escolha Alimentar.
hint-more-pets =
    Adoro companhia. Clique em mim com o
    botão direito e escolha Adicionar pet.
notice-hidden =
    Seus pets estão ocultos.
    Clique aqui para trazê-los de volta.
    Se for mais tarde, inicie o Perch de novo.
notice-hidden-hotkey =
    Seus pets estão ocultos.
    Clique aqui para trazê-los de volta.
    Se for mais tarde, pressione { $hotkey } ou inicie o Perch de novo.
notice-no-pet =
    Nenhum pet na tela.
    Clique aqui para trazer um de volta.
    Se for mais tarde, inicie o Perch de novo.
notice-unshowable = (Não é possível mostrar este texto.)
sheet-frames = { $count ->
    [0] { $count } quadros
    [one] { $count } quadro
   *[other] { $count } quadros
}
sheet-frames-sampled = { $count ->
    [one] { $count } quadro, mostrando 1 a cada { $step }
   *[other] { $count } quadros, mostrando 1 a cada { $step }
}

## Care

needs-hungry-sad = Com fome e triste
needs-hungry-content = Com fome e contente
needs-hungry-happy = Com fome e feliz
needs-peckish-sad = Com apetite e triste
needs-peckish-content = Com apetite e contente
needs-peckish-happy = Com apetite e feliz
needs-fed-sad = De barriga cheia e triste
needs-fed-content = De barriga cheia e contente
needs-fed-happy = De barriga cheia e feliz
needs-no-pet = isso não é um pet com necessidades, ou ele já saiu; veja `perch status`
offers-refresh-off = um pacote de cuidados desativou a renovação desta lista
offers-refresh-limit = o limite de { $count } por dia já foi atingido; renove de novo amanhã
offers-refreshed = Lista renovada. Renovações restantes hoje: { $count }.
offers-not-now = { $name } não está disponível agora; `perch { $list } --refresh` sorteia de novo
offers-unknown = não há "{ $typed }" disponível; { $remedy }
shop-care-off = os cuidados estão desativados; ative com `perch set care true`
shop-none = esta instância não tem loja nem trabalhos
shop-is-sold-out = { $item } esgotou; `perch shop --refresh` repõe o estoque
shop-too-dear = { $count ->
    [one] { $item } custa { $count } moeda, e você tem { $purse }; `perch jobs` mostra como ganhar mais
   *[other] { $item } custa { $count } moedas, e você tem { $purse }; `perch jobs` mostra como ganhar mais
}
shop-bought = { $count ->
    [0] Você comprou { $item } por { $count } moedas; saldo: { $purse }.
    [one] Você comprou { $item } por { $count } moeda; saldo: { $purse }.
   *[other] Você comprou { $item } por { $count } moedas; saldo: { $purse }.
}
shop-too-dear-to-use = { $count ->
    [one] usar { $item } custa { $count } moeda, e você tem { $purse }; `perch jobs` mostra como ganhar mais
   *[other] usar { $item } custa { $count } moedas, e você tem { $purse }; `perch jobs` mostra como ganhar mais
}
shop-refused = { $name } não quis { $item }, então o item continua com você
shop-used = { $name } ganhou { $item }: saciedade { $fullness }, humor { $mood }, afinidade { $affinity }.
shop-pet-full = { $name } está de barriga cheia; tente mais tarde
plea-broke = Sem moedas para comida! Posso ganhar algumas.
plea-broke-remedy = Clique em mim com o botão direito e escolha Trabalhar.
plea-full = Estou de barriga cheia, valeu.
shop-no-food = não há comida em casa nem à venda; `perch shop --refresh` sorteia de novo
shop-not-owned = você não tem "{ $typed }"; `perch shop` mostra o que você tem e o que pode comprar
shop-not-owned-but = você não tem "{ $typed }"; você quis dizer "{ $id }"?
work-already = { $name } já está trabalhando como { $job }, por mais { $left }; espere ou execute `perch work --cancel`
work-began = { $name } vai trabalhar como { $job } por { $length }.
work-farewell = Vou trabalhar: { $job }.
work-no-job = { $name } não tem trabalho; `perch jobs` mostra quem está trabalhando
work-stopped = { $name } parou de trabalhar como { $job }.
work-done = { $job }: pronto!
work-paid = { $count ->
    [0] { $line } (+{ $count } moedas)
    [one] { $line } (+{ $count } moeda)
   *[other] { $line } (+{ $count } moedas)
}
work-mood-risk = humor { $change } ({ $percent }% de risco)

## Reminders

stock-reminder-stretch = Hora de levantar e se alongar.
stock-reminder-drink = Hora de um copo de água.
stock-reminder-time-up = { $count ->
    [one] Já se passou { $count } minuto.
   *[other] Já se passaram { $count } minutos.
}
stock-reminder-break = { $count ->
    [one] Muito bem! Faça uma pausa de { $count } minuto.
   *[other] Muito bem! Faça uma pausa de { $count } minutos.
}
stock-reminder-break-over = A pausa acabou.
late-today = { $text } (era para as { $time })
late-since = { $text } (era para { $day } de { $month } às { $time })
late-month = { $month ->
    [Jan] jan.
    [Feb] fev.
    [Mar] mar.
    [Apr] abr.
    [May] maio
    [Jun] jun.
    [Jul] jul.
    [Aug] ago.
    [Sep] set.
    [Oct] out.
    [Nov] nov.
   *[Dec] dez.
}
due-held-back = em espera
due-in = em { $length }
due-on = { $day }/{ $month }/{ $year } { $time }
bubble-reminder-footer = Clique para dispensar · botão direito para adiar

## A pet's speech and character

said-theme-dark = escuro
said-theme-light = claro
character-playful = alegre
character-serious = prudente
character-bold = valente
character-shy = hesitante
character-sociable = sociável
character-aloof = distante
character-lazy = indolente
character-tireless = incansável
character-even = de temperamento tranquilo
character-list = { $first } e { $last }
variant-undoes-itself = { $pack }: { $field } fica desfazendo a própria condição ({ $condition }), por isso não se aplica; use uma condição que isso não possa alterar

## Why a state cannot come next, in the inspector

ruled-out-not-after = não vem após { $state }
ruled-out-no-weight = só por deixa ou a pedido
ruled-out-condition = requer { $condition }
ruled-out-cooling = em espera por { $seconds } s
ruled-out-aloft = requer uma borda
ruled-out-unsettled = requer { $seconds } s de calma
ruled-out-typing = anda, e você está digitando
ruled-out-never-roams = anda, e o pacote só permite isso a pedido
ruled-out-must-stay = anda, e o pet deve ficar no lugar
ruled-out-character = requer outra personalidade
instinct-bat = requer um brinquedo para dar patadas e energia
instinct-stalk = requer um brinquedo pendurado e energia
instinct-push = requer uma caixa
instinct-sit-in = requer uma caixa vazia
instinct-tag-along = requer um amigo a certa distância
instinct-tag = requer um amigo para perseguir e energia
instinct-nuzzle = requer um bom amigo por perto
instinct-make-room = requer outro pet no mesmo lugar
instinct-dash = requer muita energia e espaço
instinct-explore = requer um lugar alto para ir
instinct-lounge = requer um caminho até o lugar favorito
instinct-bedtime = requer sono ou um amigo dormindo
instinct-nap = requer sono, sem poder andar
instinct-yawn = requer menos energia
instinct-groom = requer um momento de sossego
instinct-welcome = requer a sua presença
instinct-bask = requer que seja à tarde, uma vez por dia
instinct-treasure = requer afinidade 50, uma vez por dia
instinct-trick = requer mais afinidade

## The lines that the inspector draws over the world

gizmo-ledge = borda
gizmo-collider = colisor
gizmo-velocity = velocidade
gizmo-way = rota planejada

## Windows

name-dialog-title = Renomear { $name }
name-dialog-question = Qual é o novo nome?
name-dialog-accept = Renomear
name-dialog-cancel = Cancelar
host-pets-awaited = Os pets ainda estão a caminho.
host-back-to-desktop = Voltar ao desktop
host-room-title = Sala do Perch
host-room-hint =
    Faça carinho devagar · Arraste pela nuca para carregar · Arremesse um brinquedo · Botão direito: menu
    Arrastar: olhar ou mover móveis · Roda: zoom · WASD: mover · C: orbitar ou andar · F1: painel
host-mirror-hint = Esta é a visão do headset · F1: painel e modelos
host-window-title = Pets do Perch
host-window-hint = F1: painel
host-not-running = O Perch não está em execução.
host-would-not-open = { $command ->
    [room] A janela da sala não abriu. Execute "perch room" em um terminal para ver o motivo.
    [rename] A janela de renomear não abriu. Execute "perch rename" em um terminal para ver o motivo.
   *[panel] A janela do painel não abriu. Execute "perch panel" em um terminal para ver o motivo.
}

## Saving

save-trouble = Deu problema no meu arquivo de progresso. Os detalhes estão no log do Perch.
save-change-unsaved = { $error }; a alteração já aparece, mas será perdida se o Perch fechar antes de isso ser corrigido
save-pets-unsaved = os pets não foram salvos: { $error }
save-left-alone = { $why }, por isso fica como está e nada é salvo
save-unreadable = { $path } não pode ser lido ({ $error })
save-too-new = { $path } é de um Perch mais novo (arquivo na versão { $version })
save-taken-over = { $path } foi assumido por outro Perch
save-stuck = { $path } está danificado ({ $why }) e não pode ser posto de lado ({ $error })
save-backup-foreign = { $path } está ausente ou danificado, e o backup { $why }

## The panel: its tabs

tab-room = Sala
tab-pets = Pets
tab-care = Cuidados
tab-poses = Poses
tab-looks = Visual
tab-reminders = Lembretes
tab-library = Biblioteca
tab-create = Criar
tab-prompts = Prompts IA
tab-settings = Ajustes
tab-inspector = Inspetor
tab-key = Tecla: { $key }

## The panel: what its pages share

panel-close = Fechar
panel-pet = Pet
panel-set-name = Definir { $key }
plot-now = agora
plot-ago = { $unit ->
    [d] -{ $ago } d
   *[s] -{ $ago } s
}
panel-replace = Substituir
notice-make-pet = Transformar em pet
panel-open-folder = Abrir pasta
hotkey-clear-name = Limpar { $name }
hotkey-none = Sem atalho
hotkey-press = Aperte as teclas…
hotkey-set = Definir atalho
hotkey-hint = Clique e pressione uma combinação como { $example }. Esc cancela.

## The panel: installing and uninstalling

notice-orphan = { $pack } não funciona sem ele
notice-remark = { $remark }.
notice-uninstalled = Pacote { $id } desinstalado.
notice-installing = Instalando…
notice-installed = Pacote { $name } instalado.
notice-already-installed = "{ $id }" já está instalado.
notice-only-drawings = São desenhos, e não um pacote pronto.

## The Pets page

household-empty-hint = Cada pacote da biblioteca tem um contador. Aumente um, e um pet aparece.
household-no-host-hint = O painel reencontra os pets assim que o Perch voltar.
household-empty = Nenhum pet na tela
household-open-library = Abrir a biblioteca
household-no-host = O Perch não está em execução
household-start = Iniciar o Perch
household-add = Adicionar pet
household-throw = Jogar a bola
household-summon = Chamar
household-show-all = Mostrar pets
household-hide-all = Ocultar pets
household-to-room = Abrir a sala
household-to-window = Abrir a janela
household-to-desktop = Voltar ao desktop
household-picture-name = Imagem de { $pet }
household-energy = Energia
household-name-field = Nome de { $pet }
panel-name-hint = Nome do pet
household-hidden = Oculto
household-working = Trabalhando como { $job }
household-in-focus = No modo foco
household-tired = Sem energia
household-rested = Com energia
household-no-friends = Ainda sem amigos
household-getting-to-know = Conhecendo { $name }
household-friends = Amizade com { $names }

## The buttons on a pet's card. Seven share one narrow row, so keep them short. Each -name is for screen readers.

household-feed = Comer
household-feed-name = Dar de comer a { $pet }
household-call = Chamar
household-call-name = Chamar { $pet }
household-stay = Ficar
household-stay-name = Mandar { $pet } ficar
household-focus = Foco
household-focus-name = Modo foco de { $pet }
household-show = Mostrar
household-show-name = Mostrar { $pet }
household-hide = Ocultar
household-hide-name = Ocultar { $pet }
household-dismiss = Dispensar
household-dismiss-name = Dispensar { $pet }
household-inspect = Inspetor
household-inspect-name = Abrir { $pet } no inspetor

## The Poses page

poses-focus = Modo foco
poses-focus-help = O pet fica no lugar e digita junto com você. Só é lido o instante em que cada tecla é pressionada.
poses-key-speed = Ritmo das teclas
poses-key-speed-help = No modo foco, um balão mostra o tempo entre as teclas.
poses-in-library = Poses na biblioteca
poses-in-menu = No menu do pet
poses-no-hotkeys = Os atalhos não funcionam aqui. { $why }
poses-hotkeys-on-desktop = Os atalhos só funcionam com os pets no desktop.
poses-missing = A pose de { $pack } está ausente ou com defeito.
poses-from = { $name } · de { $pack }
poses-play = Fazer
poses-play-name = Fazer { $name }
poses-hotkey-name = Atalho de { $name }
poses-enable-name = Ativar { $name }
poses-remove = Remover
poses-remove-name = Remover { $name }
poses-none = Não há nenhuma. Instale um pacote de poses da Oficina na biblioteca, e qualquer pet poderá usá-lo.
poses-added = Adicionada
poses-add = Adicionar
poses-add-name = Adicionar { $pack }

## The Reminders page

reminders-new = Novo lembrete
reminders-say = Dizer
reminders-text-name = Texto do lembrete
reminders-text-hint = ex.: O café está pronto
reminders-kind = Tipo
reminders-timer = Timer
reminders-once = Uma vez
reminders-interval = Intervalo
reminders-weekly = Diário/semanal
reminders-in = Em
reminders-at = Às
reminders-every = A cada
reminders-days = Dias
reminders-timer-hint = ex.: 10m ou 1h30m
reminders-once-hint = ex.: 14:30 ou 2027-01-31 09:00
reminders-interval-hint = ex.: 45m
reminders-weekly-hint = ex.: 09:00
reminders-days-hint = ex.: day, weekday ou mon,fri
reminders-days-name = Dias do lembrete
reminders-time-name = Horário do lembrete
reminders-pose = Pose
reminders-no-pose = Nenhuma
reminders-pose-name = Pose do lembrete
reminders-silent = Sem som
reminders-silent-name = Lembrete sem som
reminders-sound = Som
reminders-sound-name = Som do lembrete
reminders-sound-hint = Um sininho, ou o caminho de um WAV
reminders-set = Criar lembrete
reminders-quiet = Silêncio
reminders-quiet-now = Em silêncio agora
reminders-coming-up = Próximos
reminders-none = Nada marcado. Um lembrete perdido aparece uma vez, quando você voltar.
reminders-detail-pose = pose { $pose }
reminders-detail-silent = sem som
reminders-detail-pack = de { $pack }
reminders-cancel = Cancelar
reminders-cancel-name = Cancelar o lembrete { $id }

## The Create page

create-new = Novo pet
create-drop = Solte seus desenhos aqui
create-drop-help = Quadros, pastas de quadros, uma folha de sprites ou um GIF. Os nomes indicam para que servem.
create-no-drawings = Sem desenhos, você recebe um gato azul para pintar por cima.
create-check-guesses = Confira os palpites abaixo, dê um nome e crie o pet. Seus arquivos ficam como estão.
create-choose-files = Escolher arquivos…
create-choose-folder = Escolher pasta…
create-path-name = Caminho dos desenhos
create-path-hint = Ou digite um caminho
create-start-over = Recomeçar
create-name-field = Nome do novo pet
create-from-drawings = Criar o pet
create-from-starter = Criar a partir do molde
create-working = Criando…
create-made = Você criou { $name }. Pinte por cima das imagens da pasta, e o pet muda na hora.
create-own = Seus próprios pets
create-own-none = O que você cria aparece aqui, para abrir e exportar. Os outros pacotes são exportados pelos detalhes, na biblioteca.
create-clips = { $count ->
    [0] { $count } clipes
    [one] { $count } clipe
   *[other] { $count } clipes
}
create-open-name = Abrir { $pack }
create-roles = Para que serve cada conjunto de desenhos
create-background = Deixar o fundo transparente
create-background-help = Os desenhos têm fundo liso { $colour }, que apareceria como um retângulo.
create-background-name = Remover o fundo
create-no-walk = Nenhum é de andar, então o pet vai deslizar por aí.
create-unnamed = Sem nome
create-role-name = Função de { $label }: { $role }
create-frames = { $count ->
    [0] { $count } quadros · { $width } × { $height } px
    [one] { $count } quadro · { $width } × { $height } px
   *[other] { $count } quadros · { $width } × { $height } px
}

## The dialog that exports a pack

exporter-open = Exportar…
exporter-title = Exportar { $name }
exporter-help = Ele vira um único zip, que qualquer pessoa pode soltar no próprio Perch.
exporter-path-name = Exportar para
exporter-path-hint = Onde salvar
exporter-exists = Esse arquivo já existe. Ele irá para a lixeira.
exporter-export = Exportar
exporter-choose = Escolher local…
exporter-cancel = Cancelar
exporter-working = Exportando…
exporter-done = Exportado para { $path }.

## The AI prompts page

prompts-guide = Guia de arte com IA
prompts-help = Dê primeiro ao gerador de imagens uma imagem do personagem ou do estilo, e depois este prompt.
prompts-language = Idioma
prompts-copy = Copiar
prompts-copied = Prompt de { $name } copiado.
prompts-other-language = Não há versão nesse idioma, então este está em { $language }.

## The Settings page

panel-settings-title = Cada alteração vale na hora
panel-settings-open-file = Abrir settings.ron
panel-settings-example = ex.: { $example }
panel-settings-any-monitor = qualquer
panel-agents-title = Agentes de código: um pet avisa quando um deles trabalha, precisa de você ou termina
panel-agents-outdated = Os hooks estão incompletos ou iniciam outro Perch. Ative para corrigi-los.
panel-agents-adds-hooks = Adiciona hooks a { $path }
panel-agents-connect-name = Conectar { $agent }

## The Room page

studio-models = Modelos
studio-original = Voltar a como era
studio-reading = Lendo a biblioteca…
studio-model-name = Modelo { $pack }
studio-clips = Clipes
studio-clip = Clipe
studio-live = À vontade
studio-play = Tocar
studio-hold = Pausar
studio-frame = Quadro
studio-skeleton = Esqueleto
studio-skeleton-name = Mostrar esqueleto
studio-zones = Zonas
studio-zones-name = Mostrar zonas
studio-zone = { $zone ->
    [scruff] nuca
    [head] cabeça
    [back] costas
    [chin] queixo
   *[tailBase] base do rabo
}

## The Care page

care-page-stats = Como está
care-page-history = Últimos dias
care-page-jobs = Trabalhos
care-page-shop = Loja
care-page-inventory = Em casa
care-page-feed = Alimentar
care-page-fullness = Saciedade
care-page-mood = Humor
care-page-affinity = Afinidade
care-page-plot = { $count ->
    [one] Indicadores de { $count } dia
   *[other] Indicadores de { $count } dias
}
care-page-working = Trabalhando como { $job } por mais { $time }
care-page-job-done = Feito
care-page-stop-working = Parar de trabalhar
care-page-other-jobs = Outros trabalhos (mais { $count } hoje)
care-page-start = Iniciar
care-page-start-job = Iniciar { $id }
care-page-restock = Repor (mais { $count } hoje)
care-page-sold-out = esgotado
care-page-stock = { $count } em estoque
care-page-buy = Comprar · { $price }
care-page-buy-item = Comprar { $id }
care-page-nothing-owned = O que você compra fica aqui até ser dado a um pet.
care-page-give = Dar
care-page-give-item = Dar { $id }
care-page-owned = você tem { $count }
care-page-item-kind = { $category ->
   *[food] alimento
    [gift] presente
    [collectible] colecionável
} { $rarity ->
   *[common] comum
    [uncommon] incomum
    [rare] raro
    [epic] épico
}

## The Looks page

looks-pet = Pet
looks-colours = Cores
looks-model-coats = Um modelo 3D muda de cor pela pelagem. Há várias na biblioteca.
looks-flags = Flags
looks-scenes = Cenas
looks-variants = Aparece a primeira variante cuja condição for atendida:
looks-variant = { $number }. { $name }, se { $condition }
looks-coat-snow = Neve
looks-coat-smoke = Fumaça
looks-coat-midnight = Noite
looks-coat-cocoa = Cacau
looks-coat-ginger = Ruivo
looks-coat-honey = Mel
looks-coat-mint = Menta
looks-coat-sky = Céu
looks-coat-lilac = Lilás
looks-coat-rose = Rosa
looks-swaps-help = As cores mais frequentes do pet. Clique na amostra da direita ou digite a nova cor.
looks-tolerance = Tolerância
looks-tolerance-help = Cores até esta distância de uma cor trocada também mudam, mantendo o sombreado.
looks-set-tolerance = Definir tolerância
looks-own-colours = Voltar às cores originais
looks-hue = Matiz
looks-set-hue = Definir matiz
looks-becomes = para
looks-pick-colour = Escolher cor para { $colour }
looks-type-colour = Cor para { $colour }
looks-unset = Remover
looks-unset-flag = Remover { $name }
looks-flag-value = Valor de { $name }
looks-new-flag-hint = Nova flag, como muddy ou level=3
looks-new-flag = Nova flag
looks-no-scene = Nenhuma cena na tela.
looks-add-furniture = Colocar tigela e cama
looks-put-away = Guardar
looks-put-away-piece = Guardar { $id }
looks-show = Mostrar
looks-show-piece = Mostrar { $id }
looks-hide = Ocultar
looks-hide-piece = Ocultar { $id }
looks-click = Clicar
looks-click-piece = Clicar em { $id }

## The Library page

library-search-hint = Buscar (F)
library-search = Buscar
library-order = Ordem
library-order-by = Ordenar por
library-group = Grupo
library-group-by = Agrupar por
library-open-installer = Instalar…
library-find-more = Mais pets…
library-open-packs-folder = Pasta da biblioteca
library-reading = Lendo a biblioteca…
library-reading-hint = Se for grande, leva alguns segundos.
library-no-match = Nenhum pacote encontrado
library-no-match-hint = A busca considera nomes, ids, autores, formatos e descrições.
library-clear-search = Limpar a busca
library-sources = Onde encontrar mais pets
library-sources-help = Baixe um e solte nesta janela. Estes sites são de terceiros e têm seus próprios termos.
library-close = Fechar
library-order-name = Nome
library-order-author = Autoria
library-order-in-use = Mais usados
library-group-none = Nenhum
library-group-origin = Origem
library-group-format = Formato
library-heading-broken = Com defeito
library-heading-all = Todos os pacotes
library-heading-unknown = Formato desconhecido
library-heading-in-place = Rodando da própria pasta
library-heading-built-in = Integrados
library-heading-installed = Instalados
library-installer = Instalar um pacote
library-installer-help = Uma pasta, um arquivo compactado, um GIF, um arquivo do Aseprite ou um modelo 3D. Você também pode soltá-lo nesta janela.
library-choose-files = Escolher arquivos…
library-choose-folder = Escolher pasta…
library-path = Caminho
library-path-hint = Ou digite o caminho
library-install = Instalar
library-cancel = Cancelar

## A pack's card in the library

library-details-of = Detalhes de { $id }
library-format-unknown = Desconhecido
library-problems = { $count ->
    [0] { $count } problemas
    [one] { $count } problema
   *[other] { $count } problemas
}
library-art-by = arte de { $artist }
library-no-prompts = Sem prompts de IA
library-prompts = Prompts IA
library-prompts-of = Prompts de IA de { $id }
library-import-care = Pôr na loja
library-import-pack = Pôr { $id } na loja
library-in-shop = Na loja
library-add-pose = Adicionar a…
library-add-pose-to = Adicionar { $id } a
library-pose-added = { $pose } está no menu Poses de { $pet }.
library-use-room = Usar como sala
library-use-room-pack = Usar { $id } como sala
library-put-away = Guardar
library-put-away-pack = Guardar { $id }
library-put-out = Colocar
library-put-out-pack = Colocar { $id }
library-more = Mais { $id }
library-fewer = Menos { $id }
library-how-many = Quantos estão na tela

## A pack's details in the library

library-about-id = Id
library-about-title = Título
library-about-author = Autoria
library-about-artist = Artista
library-about-licence = Licença
library-about-private = Privado
library-about-version = Versão
library-about-format = Formato
library-about-where = Local
library-about-yes = sim
library-edit-lines = Editar falas
library-open-folder = Abrir pasta
library-uninstall = Desinstalar…
library-confirm-uninstall = Remover arquivos
library-error = Erro
library-warning = Aviso
library-clips = Clipes
library-play = Tocar
library-hold = Pausar
library-frame = Quadro
library-frame-facts = Quadro { $number } de { $total } · { $milliseconds } ms · { $width } × { $height } px
library-correct-model = Corrigir
library-correct-help = Cada alteração aparece acima e nos pets. O modelo deve andar para a direita.
library-turn = Girar
library-turn-none = Como está
library-turn-left = Esquerda
library-turn-round = 180°
library-turn-right = Direita
library-no-animation = Nenhuma
library-model-parts = Partes visíveis

## The Inspector page

inspector-behaviour = Comportamento
inspector-entities = Entidades
inspector-systems = Sistemas
inspector-show-lines = Mostrar as linhas
inspector-draw-over = Desenhar sobre o mundo
inspector-draw-over-help = Linhas sobre o desktop real ou a sala:
inspector-resume = Retomar
inspector-pause = Pausar
inspector-step = Passo
inspector-line = Fala
inspector-line-hint = Algo para dizer
inspector-say = Dizer
inspector-fire-topic = Puxar assunto
inspector-topic = Assunto
inspector-size = Tamanho
inspector-energy = Energia
inspector-playful = Alegre
inspector-bold = Valente
inspector-sociable = Sociável
inspector-lazy = Indolente
inspector-set = Definir { $key }
inspector-no-pets = Nenhum pet na tela
inspector-no-pets-hint = Tudo o que restou está em Entidades.
inspector-hands-on = Controle direto
inspector-room = A sala vista de cima
inspector-desktop = Desktop
inspector-states = Estados (clique para forçar um)
inspector-now = Agora
inspector-next = O que pode vir a seguir
inspector-timeline = Linha do tempo
inspector-on-map = { $id } no mapa
inspector-map-ledge = borda
inspector-map-no-headroom = sem altura livre
inspector-map-collider = colisor
inspector-map-jump = salto planejado
inspector-any-state = todos
inspector-force-state = Forçar { $name }
inspector-other-states = Outros
inspector-none = não há
inspector-state-open = { $state }, até terminar
inspector-state-timed = { $state }, por mais { $seconds } s
inspector-no-fallback = desnecessária
inspector-pixels-a-second = { $x }, { $y } px/s
inspector-row-pet = Pet
inspector-row-state = Estado
inspector-row-because-of = Motivo
inspector-row-clip = Clipe
inspector-row-fallback = Alternativa
inspector-row-position = Posição
inspector-row-velocity = Velocidade
inspector-row-stands-on = Apoio
inspector-row-bubble = Balão
inspector-row-facts = Fatos
inspector-row-care = Cuidados
inspector-row-character = Personalidade
inspector-row-friends = Amigos
inspector-pet-of-pack = { $id }, do pacote { $pack }
inspector-clip-frame = { $clip }, quadro { $number } de { $total }
inspector-care = saciedade { $fullness }, humor { $mood }, afinidade { $affinity }
inspector-character = { $traits }, energia { $energy }
inspector-why-not = Por que não os outros
inspector-ruled-out = Sem { $names } ({ $reason })
inspector-said = “{ $what }”
inspector-event = evento: { $what }
inspector-event-kind = { $kind ->
    [added] chegou
    [removed] saiu
    [stroked] ganhou carinho
    [bought] comprou
    [used] usou
    [work_began] trabalho iniciado
    [work_ended] trabalho concluído
    [work_cancelled] trabalho cancelado
    [reminded] deu um lembrete
    [hidden] ocultou-se
    [shown] apareceu
    [fetched] buscou
    [task] tarefa
   *[other] { $kind }
}
inspector-entity-list = Entidades ({ $count })
inspector-search-entities = Buscar entidades
inspector-search = Buscar
inspector-entity = Entidade
inspector-entity-named = Entidade { $name }
inspector-nothing-chosen = Nada selecionado
inspector-nothing-chosen-hint = Escolha uma entidade na lista.
inspector-no-entity = Nenhuma entidade encontrada.
inspector-kind-pets = Pets
inspector-kind-toys = Brinquedos
inspector-kind-pieces = Adereços e móveis
inspector-kind-world = O mundo
inspector-kind-away = Ausentes
inspector-filter = Filtrar os componentes
inspector-filter-hint = Filtre por componente ou campo, como velocity
inspector-no-component = Nada encontrado.
inspector-fields-of = Campos de { $name }
inspector-edit = Editar { $name }
inspector-range = { $least } a { $most }
inspector-plot = Plotar
inspector-plot-value = Plotar { $name }
inspector-value-gone = ausente agora
inspector-plot-of = Gráfico de { $name } com { $count } amostras
inspector-set-costs = Microssegundos por atualização, por conjunto de sistemas
inspector-wakes = Por que o loop acorda
inspector-last-seconds = Nos últimos { $count } segundos
inspector-profile-help = Cada consulta deste painel também custa uma atualização. Nada é medido enquanto isto está fechado.
inspector-start-again = Recomeçar
inspector-last-wake = Último: { $cause }
inspector-no-wake = Último: nada ainda
inspector-cost = { $rate } por segundo, { $micros } µs cada, { $percent }% de um núcleo
inspector-updates = Atualizações
inspector-composing = Composição

## VR

vr-back = ‹ Voltar
vr-page = Página { $number }/{ $total } ›
vr-action-set = Pets
vr-action-hand = Mão
vr-action-point = Apontar
vr-action-grip = Pegar
vr-action-select = Selecionar
vr-action-menu = Menu
vr-action-purr = Ronronar
vr-no-loader = o modo VR precisa do carregador OpenXR; instale-o (no Debian e no Ubuntu: apt install libopenxr-loader1)
vr-no-runtime = nenhum runtime OpenXR responde; inicie o SteamVR, o Monado ou o WiVRn e defina-o como runtime ativo
vr-no-headset = o runtime OpenXR não encontra nenhum headset; conecte e ligue o seu
vr-no-vulkan = o runtime OpenXR não consegue desenhar com Vulkan ({ $cause }); atualize o runtime e o driver da GPU
vr-no-overlay = este runtime OpenXR não tem sobreposições (XR_EXTX_overlay; o Monado e o WiVRn têm, o SteamVR não), então os pets tomariam o lugar do programa em execução. Para permitir isso, execute `perch room --xr`
vr-would-not-start = o headset não iniciou ({ $cause }); reinicie o runtime e tente de novo
vr-lost = a conexão com o runtime OpenXR caiu ({ $cause }); os pets estão salvos. Inicie-o de novo e execute `perch room --xr`
vr-refused = ele recusou uma sessão
vr-shutting-down = ele está encerrando

## Replies to commands. What is between backticks is typed, and stays as it is

command-watch-needs-socket = só é possível acompanhar eventos pelo socket
command-no-library = esta instância não tem biblioteca de onde adicionar
command-care-failed = não foi possível atualizar os cuidados: { $error }
command-no-display = esta instância não tem tela; execute `perch panel` onde houver uma
command-no-windows = esta instância não abre janelas; execute `perch { $command }`
command-pet-left = o pet acabou de sair; veja `perch status`
command-no-such-pet = não há nenhum pet "{ $name }" aqui; { $remedy }
command-no-pets = não há pets; adicione um com `perch add cat`
command-is-a-toy = { $toy } é um brinquedo; indique um pet
command-all-hidden = todos os pets estão ocultos; `perch show` os traz de volta
command-takes-no-clicks = isso não aceita cliques; indique um adereço, uma área clicável ou um ator interativo

## Replies: adding and removing pets and toys

command-pack-gone = o pacote { $pack } sumiu; veja `perch list`
command-is-a-room = { $name } é uma sala; escolha-a com `perch set room { $id }`
command-is-a-scene = { $name } é uma cena, que só é colocada uma vez; omita a quantidade
command-too-many-pets = não é possível adicionar { $count } com { $present_count } aqui: o limite é de { $limit_count } pets; use uma quantidade de 1 a { $most }
command-bad-place = a posição não é um par de números; informe algo como 400,200
command-last-good-version = a última versão válida está em uso, pois há um arquivo com defeito: { $cause }
command-two-notes = { $one }; { $other }
command-only-pets-change-packs = só um pet pode trocar de pacote, e só pelo de outro pet; coloque cenas e brinquedos com `perch add`
command-part-of-room = { $piece } faz parte da sala; retire essa peça do pacote da sala
command-remove-whom = indique um pet para remover, ou peça todos
command-several-pets = vários pets atendem por "{ $name }"; indique um pelo id: { $ids }
command-not-a-toy = { $name } não é um brinquedo; indique um, como { $example }, ou use `perch add`
command-toy-dangles = esse brinquedo fica pendurado no ponteiro; coloque-o com `perch add`

## Replies: feeding

command-save-failing = não foi possível salvar o progresso, então nada foi feito; veja o log do Perch, corrija e tente de novo
command-bubble = { $clause }.
command-bubble-no-coins = { $clause }. Clique em um pet com o botão direito e escolha Trabalhar.
command-holds-no-food = { $name } não come nem guarda comida; indique um pet ou uma tigela
command-bowl-full = não cabe mais nada em { $name }; espere um pet comer
command-served = Está na mesa: { $food }.
command-food-only-in-room = só dá para oferecer comida na sala; use `perch feed`

## Replies: poses and hotkeys

command-no-such-state-or-clip = { $pack } não tem estado nem clipe "{ $name }"; { $remedy }
command-pose-disabled = a pose { $pose } está desativada; execute `perch poses enable { $state }`
command-no-such-state = { $prop } não tem o estado "{ $name }"; { $remedy }
command-stand-in = { $state } aparece no lugar, pois { $cause }
command-no-such-pose = { $pack } não tem a pose "{ $name }" no menu; { $remedy }
command-not-a-pose = { $pack } é um pet, não uma pose; traga-o com `perch add`
command-not-a-humanoid = { $pack } é um movimento para humanoides, e { $name } não é humanoide; use em um avatar VRM ou personagem do Mixamo
command-has-pose-already = { $name } já tem essa pose
command-too-many-poses = um pet pode receber até { $count } poses; remova uma antes
command-pose-added = { $name } agora tem { $pose }. Experimente com: perch pose { $state }
command-pose-added-disabled = { $name } agora tem { $pose }. Ative com: perch poses enable { $state }
command-own-pose = a pose { $pose } veio com o pet, então só pode ser desativada
command-ordinary-state = { $pose } é um dos estados comuns do pet e não pode ser desativado
command-hotkey-of-pose = { $hotkey } é o atalho de { $owner }; escolha outro ou altere esse antes
command-hotkey-of-hiding = { $hotkey } é o atalho para ocultar os pets; escolha outro ou altere esse antes
command-no-hotkeys-here = os atalhos não funcionam onde os pets estão agora; veja `perch doctor`
command-hotkey-clash = { $hotkey } é o atalho de { $owner }, então { $pose } precisa de outro
command-hotkey-clash-hiding = { $hotkey } é o atalho para ocultar os pets, então { $pose } precisa de outro
command-hotkey-taken = { $hotkey } está em uso por outro programa; escolha outro atalho
command-hotkey-no-such-key = { $hotkey } não existe neste teclado; escolha outro atalho

## Replies: speech and time

command-nothing-to-say = não há nada para dizer; informe um texto
command-unsaid-hidden = o pet está oculto, então não disse nada
command-unsaid-quiet = o Não perturbe está ativado, então o pet não disse nada
command-bad-length = não pode durar { $seconds } segundos; use um número maior que 0, até { $most }
command-no-such-topic = esse assunto não existe; { $remedy }
command-no-lines = este pet não tem falas para "{ $topic }"
command-bad-time-scale = o tempo não pode correr a { $scale }x; use de { $least } a { $most }

## Replies: reminders

command-will-remind = Vou lembrar você: { $when }.
command-reminder-set = Lembrete { $id } criado: { $when }.
command-reminder-no-text = não há nada para lembrar; informe um texto
command-relative-path = { $path } é um caminho relativo; comece-o com /
command-too-many-reminders = já há { $count } lembretes, que é o limite; cancele um antes
command-time-passed = esse horário já passou; informe um posterior
command-reminders-wait-no-pet = os lembretes esperam enquanto não há um pet para avisar
command-reminders-wait-hidden = os lembretes esperam enquanto os pets estão ocultos
command-reminders-wait-quiet = os lembretes esperam enquanto o Não perturbe está ativado
command-no-such-reminder = o lembrete { $id } não existe; `perch remind` lista todos
command-reminder-cancelled = Cancelado: { $text }
command-no-reminder-showing = nenhum lembrete está na tela; `perch remind` lista os próximos

## Replies: tasks and flags

command-bad-task-id = o id de uma tarefa é uma linha de 1 a { $count } caracteres, como build
command-bad-progress = o progresso não pode ser { $progress }; use uma porcentagem de 0 a 100
command-too-many-tasks = já há { $count } tarefas; limpe algumas no menu do pet
command-bad-flag-name = o nome de uma flag tem de 1 a { $count } caracteres em uma linha e não começa com !
command-flag-reserved = { $name } é de uso do próprio Perch; escolha outro nome
command-bad-flag-value = uma flag guarda true, false, um número ou um texto; informe um desses
command-flag-too-long = uma flag guarda até { $count } caracteres; encurte o texto
command-too-many-flags = já há { $count } flags, que é o limite; remova algumas

## Replies: settings. $key is the name of a setting as it is typed

command-adopted-one = { $name } definiu { $key } como { $value }; `perch set` altera isso
command-adopted-two = { $name } definiu { $key } como { $value } e { $key2 } como { $value2 }; `perch set` altera isso
command-adopted-three = { $name } definiu { $key } como { $value }, { $key2 } como { $value2 } e { $key3 } como { $value3 }; `perch set` altera isso
command-setting-for-all = { $key } é um ajuste de todos os pets; omita o pet
command-no-such-monitor = esse monitor não está conectado, então os pets usam todos: { $monitors }
command-cannot-hear-keys = o pet fica no lugar, mas não consegue ouvir as teclas aqui; veja `perch doctor`
command-coat-not-palette = um modelo 3D usa pelagem, não paleta; `perch model` lista as pelagens
command-only-a-pet-has = só um pet tem { $key }; indique um
command-homes-only-on-desktop = só dá para escolher onde morar no desktop; saia da sala antes
setting-unknown = o ajuste "{ $key }" não existe; { $remedy }
setting-bad-choice = { $key } não pode ser "{ $value }"; use uma destas opções: { $names }
setting-relative-folder = "{ $folder }" é um caminho relativo; comece-o com / ou ~/
setting-bad-number = { $key } não pode ser "{ $value }"; use um número inteiro de { $low } a { $high }
setting-bad-switch = { $key } não pode ser "{ $value }"; use true ou false

## The settings: the title and the help of each

setting-speed = Velocidade
setting-speed-help = A rapidez com que os pets andam.
setting-activity = Atividade
setting-activity-help = Pets calmos descansam muito e andam pouco. Os agitados não param.
setting-activity-calm = Calmos
setting-activity-normal = Normais
setting-activity-lively = Agitados
setting-instincts = Personalidade e rotina
setting-instincts-help = Os pets cochilam, correm, procuram amigos e brinquedos e cumprimentam você. Se desativado, só os pacotes decidem.
setting-give-way = Não atrapalhar o trabalho
setting-give-way-help = Os pets saem da janela em que você digita e deixam passar um ponteiro ocupado.
setting-opacity = Opacidade
setting-opacity-help = Quão sólidos os pets parecem no desktop.
setting-talkativeness = Tagarelice
setting-talkativeness-help = Com que frequência os pets falam. Em 0, só dizem o que você mandar.
setting-text-size = Tamanho do texto
setting-text-size-help = O tamanho do texto nos balões e menus.
setting-care = Cuidados
setting-care-help = Os pets sentem fome e mudam de humor, e há loja e trabalhos.
setting-volume = Volume
setting-volume-help = O volume dos sons de poses, itens e lembretes.
setting-mute = Silenciar
setting-mute-help = Nenhum som é tocado.
setting-do-not-disturb = Não perturbe
setting-do-not-disturb-help = Sem balões nem sons, e os lembretes esperam.
setting-quiet-hours = Horário de silêncio
setting-quiet-hours-help = O Não perturbe fica ativado entre estes horários todo dia.
setting-hide-hotkey = Atalho de ocultar e mostrar
setting-hide-hotkey-help = Funciona em qualquer programa, com os pets no desktop.
setting-screen-comments = Comentar o que está na tela
setting-screen-comments-help = Se desativado, os nomes dos apps e os títulos das janelas nem são lidos.
setting-window-titles = Citar títulos de janelas
setting-window-titles-help = Os pets podem citar o título da janela em foco. Ele nunca é registrado nem armazenado.
setting-hide-for-fullscreen = Ocultar em tela cheia
setting-hide-for-fullscreen-help = Os pets somem e ficam quietos no monitor ocupado por um jogo ou vídeo.
setting-click-through = Clicar através dos pets
setting-click-through-help = Os pets ignoram o mouse. Use a bandeja ou a linha de comando para controlá-los.
setting-ride-windows = Pegar carona nas janelas
setting-ride-windows-help = Se desativado, o pet cai quando a janela sai de baixo dele.
setting-monitor = Ficar em um monitor
setting-monitor-help = O nome ou número de um monitor, ou "any".
setting-room = Sala
setting-room-help = O id do pacote com a mobília da sala 3D.
setting-theme = Tema
setting-theme-help = As cores dos menus e do painel: "system", "light" ou "dark".
setting-theme-system = Sistema
setting-theme-light = Claro
setting-theme-dark = Escuro
setting-scan-folders = Buscar pacotes também em
setting-scan-folders-help = Pastas lidas no próprio local, como a da Oficina Steam. Separe-as com dois-pontos.
setting-start-at-login = Iniciar com a sessão
setting-start-at-login-help = O Perch inicia quando você faz login.
setting-breed-up-to = Multiplicar até
setting-breed-up-to-help = Os pets que podem se multiplicar fazem isso até este total. Em 0, nunca fazem.
setting-eye-height = Altura dos olhos em VR
setting-eye-height-help = A distância dos seus olhos até o chão, quando o headset não sabe.
setting-unit-percent = %
setting-unit-pixels = px
setting-unit-pets = pets
setting-unit-centimetres = cm

## The file settings.ron. "It" is the file, whose name comes before

setting-file-unreadable = não pode ser lido ({ $error }); verifique o arquivo e as permissões
setting-file-busy = outro Perch fica alterando { $path }; tente de novo
setting-file-damaged = { $path } estava danificado e agora tem tudo o que foi possível ler; o antigo foi guardado como { $copy }
setting-file-no-value = { $key } não tem um valor legível; verifique as aspas
setting-file-newer = é de um Perch mais novo, então alguns ajustes podem não valer
setting-file-unknown-key = "{ $key }" não é um ajuste; { $remedy }
setting-file-empty = está vazio; exclua-o para voltar aos padrões
setting-file-not-a-map = escreva os ajustes como (chave: valor, chave: valor)
setting-file-syntax = linha { $line }, coluna { $column }: { $cause }; corrija nesse ponto
setting-file-heading = Ajustes do Perch. Eles valem assim que você salva.

## Folders, and starting at login

setting-no-home-folder = não há pasta pessoal; defina PERCH_HOME como uma pasta para os arquivos do Perch
setting-login-program = o programa perch
setting-login-no-home-folder = não há pasta pessoal de onde iniciar
setting-login-registry = não foi possível alterar { $key }; coloque um atalho para perchw.exe na pasta Inicializar

## The control socket

socket-stopped = o Perch parou antes de responder; tente de novo
socket-not-running = o Perch não está em execução; inicie-o com `perch`
socket-no-answer = o Perch não respondeu ({ $cause }); ele ainda está em execução?
socket-hung-up = ele fechou a conexão
socket-not-a-pet = isso não é um pet; veja `perch status`
socket-no-folder = não há pasta para o socket
socket-taken = outro Perch, com outro arquivo de progresso, está escutando ali
socket-line-too-long = a linha excede o limite de 64 KiB; envie menos
socket-bad-line = { $error }; envie um objeto por linha, como { $example }

## The inspector: why Perch woke

wake-frame = um passo ou um novo quadro
wake-inspector = as consultas deste painel
wake-cursor = uma olhada no cursor
wake-deadline = um prazo definido em { $set }
wake-command = o comando { $name }
wake-layout = uma mudança de janelas ou monitores
wake-desktop = novidades do desktop
wake-keyboard = o teclado
wake-pointer = o ponteiro
wake-profile-failed = não foi possível encerrar a medição: { $error }

## The inspector: why a pet does what it does. Each follows "Because of"

because-chosen = escolha própria
because-ordered = ordem sua
because-instinct = o instinto { $instinct }
because-cue = a deixa { $cue }

## The inspector: what is under a pet. Each follows "Stands on"

footing-floor = o chão
footing-window = janela { $id }
footing-furniture = um móvel
footing-ceiling = um teto
footing-wall = uma parede
footing-held = nenhum: está no colo
footing-air = nenhum: está no ar

## The inspector: editing a value. $pointer is its path, such as /Care/mood

component-missing = { $name } não tem { $pointer } agora; veja `perch inspect`
component-read-only = { $pointer } não pode ser editado, pois é calculado pelo Perch
component-bad-whole = { $pointer } não pode ser { $value }; use um número inteiro de { $least } a { $most }
component-bad-number = { $pointer } não pode ser { $value }; use um número de { $least } a { $most }
component-bad-switch = { $pointer } não pode ser { $value }; use true ou false
component-bad-choice = { $pointer } não pode ser { $value }; use { $choices }
component-either = { $one } ou { $other }

## Opening a download

open-already = Você já tem { $id }. Para substituir, solte o arquivo no painel.
open-many = { $number } pacotes já estão na biblioteca. Adicione um pet pelo meu menu.
open-care = { $name } foi instalado. Veja o que ele traz na página Cuidados do painel.
open-effect = { $name } foi instalado. É um efeito para outros pets.
open-pose = { $name } agora está entre as minhas poses.

## The language setting

setting-language = Idioma
setting-language-help = O idioma dos menus, do painel e das falas dos pets.
setting-language-system = Igual ao sistema
setting-language-no-font = { $language } (sem fonte)
setting-no-such-language = o Perch não tem o idioma "{ $typed }"; use um destes: { $codes }
perch-bad-language = "{ $code }" não é um idioma; use um código como "ja", "pt-BR" ou "zh-Hant"
key-speed-prefix = Ritmo das teclas{" "}

## Files

error-own-fault = { $error }; isto é uma falha do Perch, então relate-a, por favor
file-cannot = { $verb ->
    [copy] não foi possível copiar { $path }: { $cause }
    [create] não foi possível criar { $path }: { $cause }
    [draw] não foi possível desenhar { $path }: { $cause }
    [find] não foi possível encontrar { $path }: { $cause }
    [keep-a-copy-of] não foi possível guardar uma cópia de { $path }: { $cause }
    [lock] não foi possível bloquear { $path }: { $cause }
    [name] não foi possível nomear { $path }: { $cause }
    [open-a-socket-in] não foi possível abrir um socket em { $path }: { $cause }
    [read] não foi possível ler { $path }: { $cause }
    [remove] não foi possível remover { $path }: { $cause }
    [replace] não foi possível substituir { $path }: { $cause }
    [write] não foi possível gravar { $path }: { $cause }
    [write-beside] não foi possível gravar ao lado de { $path }: { $cause }
    [write-in] não foi possível gravar em { $path }: { $cause }
   *[use] não foi possível usar { $path }: { $cause }
}
file-cannot-trash = não foi possível mover { $path } para a lixeira ({ $cause }); mova manualmente
file-exists = { $path } já existe; escolha outro nome ou adicione --force para sobrescrever
file-folder-exists = { $path } já existe; escolha outro nome ou adicione --force para gravar nessa pasta
file-earlier-in-trash = a versão anterior de { $path } está na lixeira
file-replaced-in-trash = { $count ->
    [one] { $count } arquivo anterior de { $path } foi para a lixeira, em { $name }
   *[other] { $count } arquivos anteriores de { $path } foram para a lixeira, em { $name }
}
file-no-folder = a pasta { $path } não existe; crie-a antes
file-link-away = é um link para { $path }, que está indisponível
file-no-opener = não há aqui um programa de desktop para abrir isso
file-panicked = o Perch falhou com este arquivo ({ $cause }); salve-o de outra forma e relate o problema, por favor
file-wav-too-large = { $path } não é um arquivo de até 8 MiB; use um WAV curto
file-wav-unplayable = { $path } não pode ser tocado ({ $error }); exporte-o como WAV de 16 bits
file-no-perchw = só o perchw.exe consegue manter PERCH_HOME; coloque-o ao lado de perch.exe

## Remedies for an unknown name

suggest-nearest = você quis dizer "{ $name }"?
suggest-none = não há opções para escolher
suggest-choices = use uma destas opções: { $names }

## Hotkeys

hotkey-unreadable = "{ $typed }" não é um atalho; escreva algo como F6 ou Ctrl+Alt+K, ou none
hotkey-needed-for-typing = { $hotkey } faz falta para digitar; acrescente Ctrl, Alt ou Super, ou use uma tecla como F6
hotkey-in-portal = { $hotkey } do Perch

## Why a desktop cannot do something

lack-xinput = Este servidor X não tem XInput 2.
lack-cursor = Este compositor só mostra o cursor à janela que está sob ele.
lack-shortcuts-portal = Nenhum portal GlobalShortcuts os concede. Nas configurações do seu desktop, associe teclas a `perch hide`, `perch show` e `perch pose NAME`.
lack-wayland-keys = O Wayland não informa a um programa as teclas pressionadas em outro.
lack-over-fullscreen = O compositor mantém os pets atrás de janelas em tela cheia.
lack-sway = O sway não responde. Verifique SWAYSOCK e inicie o Perch de novo.
lack-hyprland = O Hyprland não responde. Verifique HYPRLAND_INSTANCE_SIGNATURE e inicie o Perch de novo.
lack-niri = O niri não responde. Verifique NIRI_SOCKET e inicie o Perch de novo.
lack-kwin = O KWin não executou o script do Perch. Inicie o Perch de novo, na sessão do Plasma.
lack-gnome = Isto requer a extensão do Perch para o Shell. Execute `perch setup gnome`, saia da sessão e entre de novo.
lack-windows = Este compositor não informa isso. sway, Hyprland, niri, KDE e GNOME informam.
lack-hyprland-keys = O Hyprland só aceita teclas da própria configuração. Adicione lá: { $line }
lack-idleness = Este compositor não informa isso. Você conta como ausente após 30 minutos sem mudar de janela nem tocar em um pet.
lack-macos-keys = O Perch não lê isso no macOS.
lack-macos-hotkeys = No app Atalhos, associe teclas a `perch hide`, `perch show` e `perch pose NAME`.

## Connecting a coding agent

agent-next-claude = Reinicie o Claude Code. Ele só executa hooks em pastas em que você confia.
agent-next-codex = O Codex ignora hooks novos até você aprová-los: digite /hooks nele.
agent-next-gemini = Reinicie o Gemini CLI. Ele só executa hooks em pastas em que você confia.
agent-next-cursor = Reinicie o Cursor.
agent-next-copilot = Reinicie o Copilot CLI.
agent-next-opencode = Reinicie o opencode.
agent-no-program = não foi possível encontrar o programa perch: { $cause }
agent-path-not-unicode = o caminho dele não é Unicode; mova-o
agent-file-left-alone = { $path } não foi alterado, porque { $reason }; corrija isso e tente de novo
agent-file-not-utf8 = não está salvo em UTF-8
agent-file-read-only = é somente leitura
agent-file-no-object = não é um objeto JSON
agent-file-hooks-no-object = "hooks" não é um objeto
agent-file-no-list = "hooks.{ $event }" não é uma lista
agent-file-foreign = não foi escrito pelo Perch
agent-file-bad-json = não é um JSON válido: { $error }
agent-file-key-twice = tem "{ $key }" duas vezes

## Conditions and formulas

condition-no-fact = o fato "{ $name }" não existe; { $remedy }
condition-unreadable = isto não é uma condição; escreva algo como "pet.hungry and not user.away"
condition-calm = { $seconds } s de calma
condition-surroundings = o ambiente certo
condition-never = nunca
condition-always = sempre
condition-calm-seconds = segundos de calma
condition-piece-state = { $id } está { $state }
condition-in-world = em { $name }
condition-visited = já esteve em { $name }
condition-first-pet = { $id } é o primeiro pet
condition-present = { $id } está na tela
formula-unknown-name = "{ $name }" é desconhecido; { $remedy }
formula-too-long = excede o limite de { $limit } termos; simplifique
formula-ends-too-soon = { $what ->
    [operator] termina cedo demais; adicione um operador
    [term] termina cedo demais; adicione um número ou um nome
   *[sign] termina cedo demais; adicione "{ $what }"
}
formula-unreadable = { $what ->
    [operator] não foi possível ler "{ $rest }"; falta um operador aí
    [term] não foi possível ler "{ $rest }"; falta um número ou um nome aí
   *[sign] não foi possível ler "{ $rest }"; falta "{ $what }" aí
}
formula-no-function = a função "{ $name }" não existe; { $remedy }

## What an item or a job changes. Each $change has its sign, as in +20.

effect-change = { $name ->
    [fullness] saciedade { $change }
    [mood] humor { $change }
    [affinity] afinidade { $change }
   *[coins] moedas { $change }
}

## When a reminder is due. The examples, and the words in quotes, are typed, so they stay English.

when-days-need-time = esses dias também precisam de um horário; adicione "at", como 09:00
when-no-days = "{ $typed }" não indica dias; com "at", use day, weekday, weekend ou uma lista como mon,fri
when-one-way = diga quando, de uma só forma: "in" 10m, "at" 14:30, "every" 45m ou "every" day "at" 09:00
when-no-span = "{ $typed }" não é uma faixa de horário; escreva algo como 22:00-07:00, ou none
when-empty-span = o horário de silêncio termina quando começa; informe dois horários diferentes
when-no-length = "{ $typed }" não é uma duração entre um segundo e um ano; escreva algo como 90s, 10m ou 1h30m
when-no-time = "{ $typed }" não é um horário; escreva algo como 14:30
when-no-date = "{ $typed }" não é uma data com horário; escreva algo como "2027-01-31 09:00"

## How often a reminder comes

when-timer = timer de { $length }
when-every = a cada { $length }
when-once = uma vez
when-weekly = { $set ->
    [day] todo dia às { $time }
    [weekday] de segunda a sexta às { $time }
    [weekend] todo fim de semana às { $time }
   *[list] toda semana: { $days } às { $time }
}
when-day = { $day ->
    [mon] seg
    [tue] ter
    [wed] qua
    [thu] qui
    [fri] sex
    [sat] sáb
   *[sun] dom
}
when-day-separator = { ", " }

## Folders and archives that cannot be read. "it" is the file, whose name comes before.

source-missing = o arquivo está faltando; adicione-o ou corrija o nome
source-outside = "{ $path }" leva para fora do pacote; mantenha todos os arquivos dentro dele
source-too-large = o arquivo excede o limite de { $limit } MiB; diminua-o
source-too-many-entries = excede o limite de 50.000 entradas; divida-o
source-unpacks-too-large = descompactado, excede o limite de 2 GiB; divida-o
source-bad-zip = não pode ser lido como zip ({ $cause }); baixe ou compacte de novo
source-bad-7z = não pode ser lido como 7z ({ $cause }); baixe ou compacte de novo
source-other-archive = é um arquivo { $kind }, e só zip e 7z são lidos; descompacte-o e use a pasta
source-name-not-utf8 = o nome não é UTF-8; renomeie-o
source-encrypted = está protegido por senha; descompacte-o e use a pasta
source-unusual-compression = está compactado de forma incomum; descompacte-o e use a pasta
source-unreadable = não pode ser lido ({ $cause }); verifique o arquivo e as permissões
source-not-ordinary = não é um arquivo comum
source-names-guessed = o arquivo compactado não informa a codificação dos nomes, e "{ $name }" é um palpite; se estiver errado, descompacte com um programa que pergunte a codificação e use a pasta

## Pictures and colours

art-undecodable = a imagem está danificada ou é de tipo desconhecido ({ $cause }); exporte-a de novo como PNG
art-too-large = a imagem tem { $width } x { $height } px, acima do limite de { $limit } px por lado; diminua-a
art-empty = a imagem tem { $width } x { $height } px, então não há o que mostrar; desenhe ou exporte de novo
art-too-many-pixels = com ela, as imagens do pacote excedem o limite total de 1 bilhão de pixels; reduza o tamanho ou a quantidade
art-lfs-pointer = é só um ponteiro do Git LFS para a imagem; baixe a própria imagem ou execute `git lfs pull`
art-bad-gif = o GIF está danificado ({ $cause }); exporte-o de novo
art-too-many-frames = excede o limite de 10.000 quadros por clipe; remova alguns
art-missing-frames = tem menos quadros do que declara; exporte de novo
art-too-long = os quadros excedem o limite de 256 MiB; reduza o tamanho ou a quantidade
art-no-colour = "{ $typed }" não é uma cor; escreva algo como #c07236
art-no-palette = uma paleta é feita de pares de cores, como { $example }, ou none
art-palette-too-long = uma paleta tem até { $limit } pares; retire alguns

## Finding packs

find-path-not-utf8 = um pacote não pode rodar de { $path }, que não é UTF-8; renomeie-o
find-no-path = { $path } não existe; verifique o caminho
find-several = { $path } contém vários pacotes; indique um deles:{ $places }
find-no-pack = nenhum pacote foi encontrado em { $path }; { $remedy }
find-other-file = { $place } não é um pacote: { $what }
find-only-other-files = nenhum pacote foi encontrado em { $place }: { $what }
find-inner-archive = contém outro arquivo compactado, { $name }; descompacte-o e use esse
find-no-manifest = o arquivo compactado não contém esse arquivo de pet; adicione-o na raiz
find-it-is = { $kind ->
    [empty] é um arquivo vazio; baixe-o de novo
    [lfs] é só um ponteiro do Git LFS; baixe o próprio arquivo ou execute `git lfs pull`
    [live2d] é um modelo Live2D, que só a biblioteca fechada do Live2D consegue desenhar; grave-o como GIF e instale o GIF
    [spine] é uma animação do Spine; exporte-a do Spine como GIFs e instale-os
    [mmd] é um arquivo do MikuMikuDance; converta o modelo para .glb no Blender e instale o resultado
    [model] é um modelo 3D de um tipo que não é lido; exporte-o do Blender como .glb, com as animações, e instale o resultado
    [engine] é um pacote de um motor de jogos; exporte a arte como GIFs ou .glb e instale o resultado
    [drawing] é o arquivo próprio de um programa de desenho; exporte os quadros como PNG e use `perch new NAME --from` com eles
    [video] é um vídeo; converta-o em GIF e instale o GIF
    [program] é um programa, e o Perch nunca executa programas; procure um download só do pet
    [picture] é uma imagem estática; crie um pet com suas imagens usando `perch new NAME --from` ou a página Criar do painel
    [page] é uma página da web, e não o arquivo que ela oferece; baixe-o pelo botão da própria página
   *[partial] é um download incompleto; espere terminar ou baixe de novo
}
find-file-is = { $kind ->
    [live2d] { $name } é um modelo Live2D, que só a biblioteca fechada do Live2D consegue desenhar; grave-o como GIF e instale o GIF
    [spine] { $name } é uma animação do Spine; exporte-a do Spine como GIFs e instale-os
    [mmd] { $name } é um arquivo do MikuMikuDance; converta o modelo para .glb no Blender e instale o resultado
    [model] { $name } é um modelo 3D de um tipo que não é lido; exporte-o do Blender como .glb, com as animações, e instale o resultado
    [engine] { $name } é um pacote de um motor de jogos; exporte a arte como GIFs ou .glb e instale o resultado
    [drawing] { $name } é o arquivo próprio de um programa de desenho; exporte os quadros como PNG e use `perch new NAME --from` com eles
    [video] { $name } é um vídeo; converta-o em GIF e instale o GIF
    [program] { $name } é um programa, e o Perch nunca executa programas; procure um download só do pet
    [picture] { $name } é uma imagem estática; crie um pet com suas imagens usando `perch new NAME --from` ou a página Criar do painel
    [page] { $name } é uma página da web, e não o arquivo que ela oferece; baixe-o pelo botão da própria página
   *[partial] { $name } é um download incompleto; espere terminar ou baixe de novo
}
find-id-taken = outro pacote tem o id "{ $wanted }", então este é "{ $id }"; renomeie um deles
find-unknown = não há pacote nem arquivo "{ $name }"; { $remedy }
find-not-installed = o pacote "{ $id }" não está instalado; veja `perch list`
find-rival-default = "{ $winner }" também pede para ser o padrão, e prevalece; retire um dos dois
find-pack-gone = { $path } não contém mais este pacote; restaure-o
find-more-errors = { $first } (e mais { $count }: veja perch check)

## Installing and uninstalling

install-exists = "{ $id }" já está instalado, em { $path }; adicione --replace para instalar por cima
install-id-taken = outro pacote tem o id "{ $wanted }", então este é "{ $id }"
install-other-parent = { $path } se baseia em { $parent }, e o que a biblioteca tem no lugar é diferente; indique os dois, com --replace
install-manifest-kept = o que está instalado foi mantido; para um novo palpite, desinstale antes
install-in-library = { $place } já está na biblioteca e recarrega conforme você edita
install-hidden-folder = { $path } contém { $name }, que se perderia na substituição; tire isso de lá antes
install-only-files = o Perch só instala arquivos e pastas
uninstall-unknown = nenhum pacote "{ $name }" está instalado; { $remedy }
uninstall-built-in = "{ $name }" é integrado e não pode ser desinstalado; `perch remove` dispensa os pets dele
uninstall-link-in-trash = { $path } é só um link, então foi para a lixeira
uninstall-work-in-trash = { $path } pode conter trabalho seu, então foi para a lixeira
uninstall-borrowed = { $path } pertence a outro programa; remova por lá
uninstall-shared = { $path } também contém outros pacotes; remova manualmente

## Sharing a pack

share-over-itself = { $path } contém o próprio pacote; escolha outro local
share-private = { $name } é privado, e um pacote privado nunca é exportado
share-private-with-rights = { $name } é privado ({ $rights }), e um pacote privado nunca é exportado
share-does-not-fit = { $name } não cabe em um pet.ron: { $error }
share-no-licence = não indica uma licença, então os outros não sabem o que podem fazer com ele
share-folder-exists = { $path } já existe e fica como está; escolha outro nome

## Reading a pack. A problem says what is wrong, and then after "; " or "；" how to mend it.
## "It" is the file or the field that is named before the message. Names of fields stay in English.

read-more-alike = e mais { $count } do mesmo tipo
read-line-column = linha { $line }, coluna { $column }
read-line = linha { $line }
read-place-of-field = { $place } ({ $path })
read-too-many-values = excede o limite de 1.000.000 de valores; retire alguns
read-encoding-guessed = não é UTF-8, então a codificação é um palpite ({ $encoding }); salve como UTF-8 para garantir o texto
read-too-deep = o aninhamento excede o limite de { $limit } níveis; reduza-o
read-no-json-object = não contém um objeto JSON; escreva os campos entre {"{"} e {"}"}
read-bad-json = isto não é um JSON válido ({ $cause }); verifique as vírgulas, aspas, chaves e colchetes nesse ponto
read-missing = está faltando; adicione { $wanted }
read-will-not-do = { $found } não serve aqui; use { $wanted }
read-will-not-do-ignored = { $found } não serve aqui; use { $wanted }, ou será ignorado
read-want-text = texto entre aspas
read-want-either = { $first } ou { $second }
read-want-flag = true ou false
read-want-boolean = true ou false, sem aspas
read-want-number = um número de { $min } a { $max }
read-want-whole-number = um número inteiro de { $min } a { $max }
read-want-plain-number = um número de { $min } a { $max }, sem separador de milhar
read-want-vector = [x, y, z], com números de { $min } a { $max }
read-want-colour = uma cor como "#c07236"
read-want-list = uma lista entre [ ]
read-want-named-values = valores nomeados entre ( ) ou {"{"} {"}"}
read-want-object = um objeto entre {"{"} {"}"}
read-unknown-word = é desconhecido, então "{ $word }" é usado; { $remedy }
read-rounded = { $number } é lido como { $rounded }; use um número inteiro
read-out-of-range = está fora do intervalo, então { $clamped } é usado; use um número de { $min } a { $max }
read-misspelt-field = este campo é desconhecido e foi ignorado; você quis dizer "{ $meant }"?
read-unknown-field = este campo é desconhecido e foi ignorado; { $remedy }

## RON files

ron-no-pet = isto não é um pet; escreva os campos entre ( e )
ron-after-end = isto vem depois do último parêntese; procure um ) sobrando mais acima
ron-open-comment = este comentário nunca termina; feche-o com */
ron-no-number = { $word } não é um número; se for texto, escreva "{ $word }"
ron-no-colon = "{ $shown }" precisa de dois-pontos e um valor; adicione-os
ron-never-closed = este delimitador nunca é fechado; adicione o { $closer }
ron-still-open = o delimitador na { $opened } continua aberto; adicione o { $closer }
ron-no-comma = falta uma vírgula antes disto; adicione-a
ron-wrong-quote = estas aspas não servem; coloque o texto entre aspas duplas retas (")
ron-wrong-comment = isto não é um comentário; comece os comentários com //
ron-ends-too-soon = o arquivo termina cedo demais; adicione { $wanted }
ron-stranger = { $found } não pode ficar aqui; é preciso { $wanted }
ron-want-value = um valor
ron-want-name = um nome ou { $closer }
ron-open-text = este texto nunca termina; feche-o com "

## XML files

xml-doctype = tem um DOCTYPE, cujas entidades nunca são expandidas; remova-o
xml-too-many-nodes = excede o limite de 200.000 nós; encurte-o
xml-invalid = isto não é um XML válido ({ $error }); verifique as tags e aspas nesse ponto, e escreva < e & como &lt; e &amp;
xml-ignored = { $key }="{ $typed }" foi ignorado; use { $wanted }
xml-want-number = um número
xml-want-pair = dois números, como 64,128

## glTF files

gltf-extension = requer a extensão { $extension }; exporte de novo sem ela
gltf-missing-bones = este avatar VRM não tem os ossos { $bones }; atribua-os no programa que o criou e exporte de novo
gltf-no-motion = esta animação VRM não move nenhum osso nem expressão; exporte-a de novo com o movimento
gltf-no-mesh = não contém triângulos; exporte de novo com a malha
gltf-zip = é um arquivo zip; adicione "unzip": "*" ao lado de "path" ou "url"
gltf-needs-file = requer o arquivo "{ $path }": { $cause }
gltf-too-many-seconds = excede o limite de { $most } segundos; simplifique-o
gltf-too-many-bytes = excede o limite de { $most } bytes de dados; simplifique-o
gltf-too-many-numbers = excede o limite de { $most } números; simplifique-o
gltf-too-many-nodes = excede o limite de { $most } nós; simplifique-o
gltf-too-many-morphs = excede o limite de { $most } morph targets animados; simplifique-o
gltf-too-many-joints = excede o limite de { $most } articulações que movem a pele; simplifique-o
gltf-too-many-triangles = excede o limite de { $most } triângulos; simplifique-o
gltf-too-many-morphed = excede o limite de { $most } vértices vezes morph targets; simplifique-o
gltf-too-many-vertices = excede o limite de { $most } vértices; simplifique-o
gltf-too-many-materials = excede o limite de { $most } materiais com texturas; simplifique-o
gltf-damaged = está danificado ou não é glTF 2.0 ({ $cause }); exporte-o de novo
gltf-cause-header = o cabeçalho está errado
gltf-cause-lfs = é só um ponteiro do Git LFS para o modelo
gltf-cause-no-part = faz referência a uma parte que não tem
gltf-cause-cut-short = os dados estão truncados
gltf-cause-unknown-type = há dados de tipo desconhecido
gltf-cause-draco-misfit = os dados Draco não correspondem à malha
gltf-cause-sparse-long = há dados esparsos longos demais
gltf-cause-sparse-range = há dados esparsos fora do intervalo
gltf-cause-not-finite = contém números que não são finitos
gltf-cause-no-node = faz referência a um nó que não tem
gltf-cause-circular = um nó é ancestral de si mesmo ou tem dois pais
gltf-cause-node-place = a posição de um nó não é finita
gltf-cause-meshopt = os dados meshopt não podem ser descompactados
gltf-cause-draco = os dados Draco não podem ser descompactados
gltf-cause-draco-attribute = falta um atributo nos dados Draco
gltf-cause-no-sampler = falta um sampler em uma animação
gltf-cause-key-order = as chaves de uma animação estão fora de ordem
gltf-cause-key-number = uma animação tem quantidades diferentes de tempos e valores
gltf-cause-no-joint = um vértice usa uma articulação que a pele não tem
gltf-cause-attributes = os atributos de uma malha têm tamanhos diferentes
gltf-cause-no-corner = um triângulo usa um vértice que a malha não tem
gltf-cause-no-pixels = uma textura não tem pixels
gltf-cause-texture = uma textura: { $error }

## The formats, and where people get packs of each

format-what-a-pack-is = um pacote é uma pasta ou um arquivo .zip, .7z ou .jacky que contém um pet.ron, um pal.json, um model.json, um cast.json ou cast.ts, um desktop_pet_studio_workshop.json, um pet.json do Codex, as imagens de um Shimeji, um personagem do DyberPet, ou o manifest.json ou character.json de uma skin do Jacky; ou então um .vrm, um .vrma, um .glb, GIF, PNG ou WebP animado, um arquivo do Aseprite, o animations.xml do eSheep, uma folha do Codex ou o manifesto de um pacote da Oficina
format-title-perch = Perch
format-source-perch = Qualquer pessoa pode desenhar um na página Criar e enviar a você como zip.
format-title-desk-pals = Desk Pals
format-source-desk-pals = Pets em pixel art para a extensão Desk Pals do GNOME. Os que ela instalou já aparecem aqui.
format-title-model = Modelo 3D
format-source-model = Qualquer arquivo .glb animado. Quaternius e Kenney oferecem animais e pessoas de graça.
format-title-vrm = Avatar VRM
format-source-vrm = Avatares em arquivos .vrm e suas animações em arquivos .vrma. São criados no VRoid Studio e compartilhados no VRoid Hub.
format-title-workshop = Oficina
format-source-workshop = Pets, poses e itens de loja na Oficina Steam do Desktop Pet Studio.
format-title-jacky = Jacky
format-source-jacky = Skins da oficina do próprio Jacky, em arquivos .jacky.
format-title-dyberpet = DyberPet
format-source-dyberpet = Personagens para o DyberPet, cuja página lista os feitos pela comunidade.
format-title-aseprite = Aseprite
format-source-aseprite = Qualquer sprite com tags como idle e walk. Artistas de pixel art os compartilham no itch.io.
format-title-codex = Codex
format-source-codex = Grandes galerias os oferecem em zip. Os instalados pelo Codex e pelo Petdex já aparecem aqui.
format-title-shimeji = Shimeji
format-source-shimeji = Artistas os compartilham em arquivos compactados, sobretudo no DeviantArt. Instale o download como está.
format-title-cast = Elenco
format-source-cast = Os personagens de jogos feitos com web-scumm.
format-title-esheep = eSheep
format-source-esheep = Cada pet é um animations.xml, na pasta Pets do código do próprio eSheep.
format-title-animation = Imagens animadas
format-source-animation = Qualquer GIF, ou uma pasta de GIFs nomeados por ação, como na pasta media do vscode-pets.

## Packs that cannot be used or copied

read-broken-pack = { $place } não pode ser usado até ser corrigido:{ $errors }
read-only-care = { $id } tem conteúdo de cuidados e nenhum pet; depois de instalado, aparece em `perch shop`
read-too-many-animations = é uma das animações que excedem o limite de { $limit }; retire algumas
read-folders-too-deep = há pastas aninhadas demais ou com links em círculo
read-stray-link = este link ficou de fora: não leva a nada no pacote
read-left-out = ficou de fora: { $why }

## What makes a pet look wrong

review-unreachable = só `perch pose` leva a estes estados: { $lost }; dê um peso a cada um ou cite-o no next de outro
review-unused-clips = nenhum estado mostra estes clipes: { $unused }; dê um estado a cada um ou retire-o
review-unused-pictures = nenhum clipe tem estas imagens: { $unused }; use-as ou mova-as para uma pasta chamada _src
review-opaque = o fundo é opaco e aparece como um retângulo em: { $names }; apague-o e salve com transparência
review-no-pet = { $id } não é um pet, então { $fact } nunca vale para ele; consulte uma flag em vez disso
review-garbled-name = o nome "{ $name }" mistura alfabetos, como ocorre com outra codificação; se estiver errado, salve o arquivo como UTF-8
review-gap = { $clip } em { $px } px
review-floating = os pés flutuam acima do chão nestes clipes: { $clips }; desenhe os pés de todos os clipes na mesma linha ou corrija a posição deles no pacote
review-sinking = os pés afundam no chão nestes clipes: { $clips }; desenhe os pés de todos os clipes na mesma linha ou corrija a posição deles no pacote
review-canvas = { $width } x { $height } px
review-outsize-clip = { $clip } ({ $canvas }, { $times }x)
review-outsize = o pet muda de tamanho nestes clipes: { $clips }; desenhe-os na tela de { $canvas } do pet ou dê uma escala a cada um

## Fields that several formats have

read-ignored = foi ignorado: { $why }
read-same-reminder = um lembrete anterior tem este id ou texto, então este ficou de fora; dê a ele um id próprio
read-add-reminder-text = o que o pet deve dizer
read-no-pose = o pet não tem a pose "{ $pose }"; { $remedy }
read-want-image = um arquivo PNG, GIF, PPM ou PGM
read-want-wav = um arquivo WAV
read-absolute-path = { $typed } é um caminho absoluto, que leva para fora do pacote, a um arquivo que outras pessoas não terão; copie o arquivo para dentro e use um caminho relativo, como assets/frame_01.png
read-no-folder = { $typed } está faltando, pois não há uma pasta "{ $folder }" ao lado de { $manifest }; os caminhos são relativos a esse arquivo, então mova a pasta para lá
read-cover-too-large = excede o limite de 4096 px por lado ou 8.388.608 pixels no total; diminua a imagem
read-sounds-too-large = os sons do pacote excedem o limite total de 32 MiB, então este fica mudo; encurte-os
read-unplayable = { $path }: não pode ser tocado ({ $error }); exporte-o de novo como WAV de 16 bits
read-unknown-topic = este assunto é desconhecido, então nunca é dito; { $remedy }
read-topic-length = { $count ->
    [0] tem { $count } falas; use de 1 a { $most } por assunto
    [one] tem { $count } fala; use de 1 a { $most } por assunto
   *[other] tem { $count } falas; use de 1 a { $most } por assunto
}
read-line-length = a fala tem { $count } caracteres; use de 1 a { $most }
read-no-placeholder = {"{"}{ $name }{"}"} não é um marcador, então a fala nunca é dita; { $remedy }
read-only-first = só os primeiros { $limit } contam; retire o resto
read-hotkey-edits-text = { $hotkey } faz falta para editar texto; acrescente Alt ou use uma tecla como F6
read-want-span = [min, max] em segundos, acima de 0 e com min primeiro, como [4, 12]
read-no-colour = isto não é uma cor; use algo como "#f0c040" ou "gold"
read-too-many-colours = excede o limite de { $limit } cores; remova algumas
read-bad-colour-pair = este par foi ignorado; escreva as duas cores com seis dígitos, como "#2c1818"
read-bad-price = o preço não pode ser lido, então o item não está à venda; corrija o preço
read-no-id = não tem id nem nome, então ficou de fora; adicione um
read-same-id = uma entrada anterior tem este id, e esta a substitui; renomeie uma delas
read-min-above-max = é maior que max_{ $stat }, então isto nunca vale; inverta os dois
read-add-trigger = um, como "hunger_low"

## What a clip is for: when the pet shows it

role-dance = Dançando
role-carry = Levando brinquedo
role-ceiling = No teto
role-climb = Escalando
role-land = Aterrissando
role-fall = Caindo
role-jump = Pulando
role-held = No colo
role-lie = Deitando
role-sleep = Dormindo
role-sit = Sentado
role-run = Correndo
role-walk = Andando
role-eat = Comendo
role-beg = Com fome
role-mope = Triste
role-happy = Ganhando carinho
role-talk = Falando
role-wave = Acenando
role-typing = Digitando junto
role-bat = Dando patadas
role-startle = Levando susto
role-idle = Em pé
role-pastime = Passatempo
role-left-out = Não usar
role-sitdown = Sentando
role-standup = Levantando
role-lying = Deitado

## 3D models. A key is a named pose, and a coat is another look for a base model.

model-made-from-others = (feito de outros)
model-cannot-change = { $path } não pode ser alterado até ser corrigido: { $error }
model-over-budget = tem { $count } triângulos, acima do limite de { $budget } para exportar em OBJ; reduza-os, por exemplo com o modificador Decimate do Blender
model-all-hidden = isto oculta o modelo inteiro; retire um nó
model-no-height = está faltando, então o animal fica com { $metres } m de altura; adicione-o
model-flat = o modelo está achatado no primeiro quadro de idle; exporte-o com +Y para cima
model-no-material = o glTF não tem o material "{ $name }"; { $remedy }
model-no-feet = nenhum pé foi indicado, então os pés podem deslizar; indique os ossos das solas
model-stuck-feet = estes não recuam ao andar, então os pés podem deslizar; indique os ossos das solas
model-add-name = o texto para o menu, como "Shiba Inu"
model-blank-name = está em branco; escreva o texto para o menu
model-stays-private = baseia-se em um modelo privado, então continua privado; retire isto
model-private-base = esta base é privada, então a pelagem que vai sobre ela também é
model-rights-not-private = um modelo com rights é para uso pessoal; adicione "private": true
model-private-built-in = um modelo privado não pode ser integrado; mantenha-o na sua própria biblioteca
model-not-to-pass-on = os termos não permitem repassá-lo
model-then = { $first }, depois { $second }
model-no-key = a chave "{ $name }" não existe; { $remedy }
model-no-clip = o clipe "{ $name }" não existe; { $remedy }
model-too-many-entries = as entradas excedem o limite de { $limit }; retire algumas
model-needed-clip = está faltando; indique um clipe do glTF para isso: { $remedy }
model-misspelt-clip = um pet não usa por conta própria um clipe com este nome; você quis dizer "{ $plain }"?
model-too-many-frames = somam { $frames } quadros, acima do limite de { $most } para um modelo deste tamanho; reduza o fps deles
model-no-animation = o glTF não tem o clipe "{ $typed }"; { $remedy }
model-clip-circle = é feito de si mesmo, em círculo ({ $circle }); faça um deles a partir de uma chave ou do glTF
model-one-way = um clipe é feito de uma só forma; use apenas um entre "clip", "key", "blend" e "reverse"
model-vain-field = não tem efeito em um clipe feito desta forma; retire-o
model-clip-too-long = excede o limite de { $limit } quadros; reduza o fps ou encurte-o
model-empty-part = não há nada entre este ponto e o fim, em { $seconds } s; comece antes
model-blend-ends = uma mescla tem duas pontas; indique dois clipes ou chaves, como ["stand", "sit"]
model-no-clip-or-key = não há clipe nem chave "{ $name }"; { $remedy }
model-add-bone = o nome de um osso
model-past-the-end = o clipe do glTF termina em { $seconds } s, valor usado no lugar deste; reduza-o
model-chain-too-long = os modelos estendem uns aos outros além do limite de { $limit } níveis; encurte a cadeia
model-no-parent = não há um modelo "{ $typed }" ao lado deste nem na biblioteca; { $remedy }
model-parent-circle = "{ $typed }" leva de volta a este modelo, em círculo; retire um "extends"
model-two-bases = "{ $first }" e "{ $second }" são bases, e a pelagem vai na primeira; mantenha só uma
model-add-kind = "gltf", ou "recolor" ou "texture" para uma pelagem
model-no-bone = o glTF não tem o osso "{ $name }"; { $remedy }
model-too-many-followers = excede o limite de { $limit } seguidores; retire alguns
model-follower-circle = este osso se move com "{ $name }", que seguiria a si mesmo em círculo; indique um da perna
model-zero-scale = um osso não pode ter escala zero; use números acima de 0
model-no-direction = isto não aponta para lugar nenhum; informe uma direção, como [0, -1, 0] para baixo
model-nothing-to-aim = um osso é apontado para o primeiro filho, e este não tem nenhum; use "rot"
model-no-frame = esse clipe não tem tal quadro; use de { $name }_0 a { $name }_{ $last }
model-other-kind = só o tipo "{ $name }" usa isto; retire-o ou mude o tipo
model-coat-needs-texture = uma pelagem requer um modelo com textura; para cores lisas, use "colors"
model-add-coat = a imagem da pelagem, como "coat.png"
model-coat-size = tem { $width } x { $height } px; faça com { $side } x { $side }, na mesma disposição da do gato
model-add-ramp = ["#dark", "#light"], as pontas do degradê
model-ramp-ends = um degradê tem duas pontas; informe a cor escura e depois a clara
model-reserved-action = todo animal já tem um uso próprio para "{ $name }"; renomeie a ação e o clipe dela
model-action-no-clip = o clipe "{ $name }" não existe, então a ação nunca é escolhida; { $remedy }
model-action-no-pose = não há um clipe "{ $pose }" para a pose, então a ação nunca é escolhida; adicione um
model-not-animated = não tem animação; exporte-o com um idle e um walk

## Where a 3D model comes from

model-add-src = o glTF, como "model.glb"
model-no-place = não diz onde procurar; informe um "path", ou uma "url" e um "hash"
model-vain-hash = só uma "url" é conferida com ele; retire-o
model-is-blend = o Blender precisa convertê-lo; escreva {"{"}"path": "{ $typed }", "blend": "{ $typed }"{"}"}
model-needs-hash = um endereço também precisa do hash; escreva {"{"}"url": …, "hash": "sha256-…"{"}"}
model-cannot-cache = não foi possível guardá-lo em { $place } ({ $error }); verifique essa pasta
model-only-one-file = só há um arquivo disponível; use um .glb, que contém tudo
model-add-hash = o hash do arquivo, ou "" para que `perch install` o informe
model-bad-hash = isto não é um hash SHA-256; escreva "" para que `perch install` informe o correto
model-other-hash = { $name } não é usado, pois o hash dele é { $hash }; para usá-lo, escreva "src": "{ $name }"
model-not-downloaded = ainda não foi baixado; execute `perch install` em { $folder } ou coloque o arquivo nessa pasta
model-wrong-download = o que foi baixado tem o hash { $hash }, por isso não foi mantido; se você confia nele, escreva esse hash aqui
model-bad-address = só endereços https:// e http:// são baixados; para um arquivo, use "path"
model-cannot-download = não foi possível baixar ({ $cause }); tente de novo ou baixe manualmente para a pasta do modelo
model-download-too-large = excede o limite de { $limit } MiB; use um modelo menor
model-nothing-unzipped = nada no zip corresponde a "{ $glob }"; corrija "unzip"
model-no-gltf-unzipped = não há .glb nem .gltf entre os arquivos descompactados; corrija "unzip" ou adicione "blend"
model-no-blend-unzipped = esse .blend não está entre os arquivos descompactados; { $remedy }
model-blender-output = o que o Blender gravou: { $error }
model-blender-not-allowed = o Blender precisa converter este modelo, o que executa código do pacote no seu computador; se você confia nele, use `perch install --run-blender`
model-blender-cannot-unpack = não foi possível descompactar para o Blender ({ $error }); verifique a pasta temporária
model-blender-missing = o Blender não está instalado; instale-o de modo que `blender` fique no PATH
model-blender-cannot-run = o Blender não conseguiu convertê-lo ({ $error }); verifique o script
model-blender-stopped = foi interrompido após { $count } minutos
model-script-wrote-nothing = o script do Blender não gravou nenhum glTF; ele deve exportar para o caminho após "--"
model-script-wrote-nothing-saying = o script do Blender não gravou nenhum glTF ({ $said }); ele deve exportar para o caminho após "--"
model-script-failed = o script do Blender falhou; ele deve exportar para o caminho após "--"
model-script-failed-saying = o script do Blender falhou ({ $said }); ele deve exportar para o caminho após "--"

## Perch's own format

perch-add-state-name = o nome
perch-add-posture = uma postura
perch-no-turns = não há nenhum; adicione um, como [(say: "Hello")]
perch-idle-action = não faz nada; use uma destas opções: { $choices }
perch-span-order = coloque o tempo menor primeiro, e use { $least } ou mais no maior
perch-not-a-pair = requer dois números; escreva-os como (24, 39)
perch-too-many-entries = as entradas excedem o limite de { $limit }; retire algumas
perch-no-frames = não há quadros; indique alguns, como "walk*.png"
perch-empty-row = não há nada desenhado ali; escolha uma linha que tenha quadros
perch-add-corner = um canto, como (-10, -40)
perch-add-click-state = o estado que um clique inicia
perch-condition-form = uma condição diz uma só coisa; use uma destas opções: { $choices }
perch-add-prop-state = o estado do adereço
perch-model-size = { $path }: não mede entre 1 cm e 50 m; exporte-o em metros
perch-not-in-room = uma sala não pode ter isto; retire isto ou o bloco room
perch-not-in-toy = um brinquedo não pode ter isto; retire isto ou o bloco toy
perch-no-pose-to-lend = não há pose para emprestar; liste uma em poses
perch-member-limit = uma cena tem de 1 a { $limit } membros; adicione ou remova alguns
perch-member-id-taken = outro membro tem o id "{ $id }"; renomeie um deles
perch-too-many-variants = excede o limite de { $limit }; remova algumas
perch-belongs-in-rig = um pet com rig obtém isto do rig; mova para lá ou retire
perch-no-art = não há arte; adicione alguma, como clips: {"{"}"idle": "idle*.png"{"}"}
perch-add-picture = a imagem
perch-rights-need-private = um pet com rights é para uso pessoal; adicione private: true
perch-no-prompt-texts = não há nenhum; adicione um, como {"{"}"en": "Draw it waving"{"}"}
perch-add-prompt-name = o nome do prompt
perch-too-many-frames = o pacote excede o limite total de 200.000 quadros; remova alguns
perch-no-picture-near = a imagem "{ $typed }" não existe; adicione-a, ou você quis dizer "{ $near }"?
perch-no-picture = a imagem "{ $typed }" não existe; adicione-a ou corrija o nome
perch-add-cell = o tamanho de um quadro, como cell: (32, 32)
perch-cells-misfit = a folha tem { $x } x { $y } px, e estas células não a preenchem; corrija-as
perch-route-goes-nowhere = não leva a lugar nenhum; use uma destas opções: { $choices }
perch-add-beat = os segundos de um balanço
perch-no-legs = não há nenhum trecho; adicione um, como (by: (100, 0), seconds: 1)
perch-add-seconds = quanto tempo leva
perch-given-twice = aparece duas vezes, e só esta conta; retire uma
perch-later-format = este Perch lê o formato { $format }; atualize o Perch para usar este pacote
perch-add-weight = um peso, como 1
perch-add-beats = quanto a parte pode durar
perch-add-clip = o clipe a mostrar
perch-add-seeks = o que o outro oferece
perch-add-fate-pack = o pacote em que ele se transforma
perch-unknown-topic = este assunto é desconhecido, então nunca é dito; { $remedy }
perch-unknown-placeholder = {"{"}{ $name }{"}"} não é um marcador, então a fala nunca é dita; { $remedy }
perch-cannot-copy-picture = não foi possível copiar uma imagem: { $error }
perch-add-room-size = a largura e a profundidade em metros, como size: (5, 5)
perch-add-walls = um glTF do chão e das paredes
perch-piece-limit = uma sala tem de 1 a { $limit } peças; adicione ou remova algumas
perch-piece-id-taken = outra peça tem o id "{ $id }"; renomeie uma delas
perch-too-many-blocks = as peças excedem o limite total de { $limit } blocos; junte alguns
perch-add-model = um glTF, como model: "sofa.glb"
perch-model-limit = informe um modelo, ou até 8 para uma peça que serve para comer ou dormir
perch-add-spot = x e z em metros, como at: (1, -2)
perch-outside-room = isto fica fora da sala, cujo centro é (0, 0); mova-o ou aumente o tamanho da sala
perch-furniture-askew = os móveis ficam alinhados às paredes; use 0, 90, 180 ou 270
perch-add-block-corner = um canto em metros, como (0.5, 0.4, 0.3)
perch-flat-block = o bloco está achatado; informe o canto oposto a "from"
perch-unknown-name = { $kind ->
    [cue] a deixa "{ $typed }" não existe; { $remedy }
    [clip] o clipe "{ $typed }" não existe; { $remedy }
    [picture-clip] o clipe de imagens "{ $typed }" não existe; { $remedy }
   *[state] o estado "{ $typed }" não existe; { $remedy }
}

## A new pet from drawings

starter-cell-for-folder = --cell é para uma folha de sprites, e { $path } é uma pasta; omita essa opção
starter-cells-misfit = { $path } tem { $width } x { $height } px, que células de { $cell_width } x { $cell_height } não preenchem; corrija --cell
starter-blank-picture = não há nada desenhado em { $path }; escolha outra imagem
starter-no-pictures = { $place } não contém imagens; indique uma pasta de quadros PNG, GIF ou WebP
starter-all-left-out = todos os desenhos ficaram de fora; dê uma função a um deles
starter-unusable = não foi possível usar os desenhos: { $cause }
starter-row = linha { $row }

## Cast files

cast-usage-sheet = recebe o nome de uma folha e eventuais poses extras: human('ada', {"{"} sit: ['ada/sit'] {"}"})
cast-usage-cells = recebe o nome de uma folha, uma linha e a primeira e a última coluna: cells('ada', 2, 1, 6)
cast-usage-mouths = recebe uma pasta e uma linha para cada pose: mouths('talk', {"{"} idle: 'profile' {"}"})
cast-no-condition = isto não é uma condição, então nunca vale; { $remedy }
cast-one-comparison = só { $first } conta aqui; para um intervalo, coloque duas em `all`
cast-not-a-pair = requer dois textos, como { $example }
cast-too-many-pieces = excede o limite de { $limit } peças; divida-o
cast-add-rect = a zona, como rect: [280, 300, 80, 100]
cast-bad-rect = requer [x, y, largura, altura], com lados de 1 a 2048
cast-add-image = uma imagem, ou estados como states: {"{"} shut: 'box/r1c1', open: 'box/r1c2' {"}"}
cast-too-many-states = excede o limite de { $limit } estados; remova alguns
cast-no-prop-state = o adereço não tem esse estado; { $remedy }
cast-no-character = nenhum personagem com corpo se chama "{ $wanted }"; { $remedy }
cast-no-pose = { $name } não tem essa pose, então aparece { $rest }; { $remedy }
cast-declares-nothing = não declara nada; adicione characters: {"{"} ada: {"{"} name, color, sprites {"}"} {"}"}, ou props
cast-too-many-characters = excede o limite de { $limit } personagens; divida o arquivo
cast-character-id-taken = ficou de fora, pois outro personagem tem o id "{ $id }"; renomeie um deles
cast-add-name = o nome, como name: 'Ada'
cast-add-colour = a cor do balão, como color: '#f0c040'
cast-add-sprites = as poses, como sprites: human('ada'), ou offscreen: true
cast-no-walk = não há pose walk, então { $rest } aparece no lugar; adicione uma
cast-no-piece = não existe esse adereço, área clicável ou ator; { $remedy }
cast-second-object = um clique não tem segundo objeto, então esta regra nunca é seguida
cast-add-piece = a peça a que se aplica
cast-command-skipped = este comando foi ignorado; o Perch segue { $commands }
cast-no-rest-image = não tem imagem para ficar em pé; adicione uma, como idle: ['ada/r3c3']
cast-no-idle = não há pose idle, então { $name } aparece no lugar; adicione uma
cast-walk-mouths = uma caminhada não tem bocas, então estas nunca aparecem; remova-as
cast-add-open-mouths = as bocas abertas, como ['talk/t2']
cast-add-closed-mouth = a imagem com a boca fechada
cast-too-many-poses = excede o limite de { $limit } poses; remova algumas
cast-ends-early = o arquivo termina onde deveria estar { $wanted }; adicione o que falta
cast-endless-comment = este comentário nunca termina; feche-o com */
cast-too-many-calls = um arquivo pode fazer { $limit } chamadas; divida-o
cast-wanted-object = um objeto entre {"{"} {"}"}
cast-wanted-member = um `key: value`
cast-endless-text = este texto nunca termina; feche-o com as mesmas aspas
cast-wanted-plain-text = texto simples
cast-no-image = essa imagem não existe; adicione art/{ $id }.png
cast-no-image-or-cell = essa imagem não existe; adicione art/{ $id }.png ou essa célula de art/{ $sheet }.png
cast-unexpected = há `{ $found }` onde deveria estar { $wanted }; só são lidos valores simples e chamadas de human(), cat(), cells() e mouths(), então escreva o resultado no lugar de qualquer outro código
cast-wanted-equals = um sinal de igual
cast-wanted-type-end = o fim do tipo
cast-wanted-number = um número
cast-wanted-value = um valor
cast-wanted-comma = uma vírgula ou { $close }

## Desk Pals

pals-add-animations = pelo menos uma, como "walk"
pals-no-animations = não há nenhuma; adicione pelo menos uma, como "walk"
pals-add-frames = uma lista de nomes de arquivos PNG
pals-no-frames = a lista está vazia; indique pelo menos um arquivo PNG
pals-too-many-frames = listam { $frame_count } quadros, acima do limite total de { $limit }; remova { $excess }
pals-not-plain-png = "{ $name }" não é um nome simples de arquivo .png; coloque o PNG ao lado de pal.json, fora de subpastas
pals-wrong-size = a imagem tem { $width } x { $height } px, mas sprite.width e sprite.height dizem { $wanted_width } x { $wanted_height }; redimensione-a ou corrija-os
pals-wrong-version = só existe a versão 1 deste formato; escreva "format": 1
pals-add-id = um id como "my-pet"
pals-add-name = o nome do pet
pals-blank-name = está em branco; escreva o nome do pet
pals-add-states = pelo menos um, com "move": true
pals-too-many-states = há mais de { $limit }, que é o limite; remova alguns
pals-no-state-moves = nenhum estado se move; adicione "move": true a pelo menos um
pals-reserved-name = o nome "{ $name }" é reservado para o motor; renomeie o estado
pals-not-lowercase = nomes de estado são em minúsculas; renomeie para "{ $name }"
pals-add-animation-name = o nome de uma das suas animações
pals-no-animation = a animação "{ $clip }" não existe; { $remedy }
pals-no-state = o estado "{ $name }" não existe; { $remedy }
pals-no-weights = nenhum estado aqui tem peso acima de 0, então qualquer um pode vir a seguir; dê um peso a um deles
pals-missing-file = o arquivo "{ $name }" está faltando; adicione-o ao lado de pal.json
pals-missing-file-near = o arquivo "{ $name }" está faltando; adicione-o, ou você quis dizer "{ $near }"?
pals-bad-id = um id tem de 1 a { $limit } letras minúsculas, dígitos e hifens; tente "{ $mended }"
pals-add-width = a largura de cada quadro, em pixels
pals-add-height = a altura de cada quadro, em pixels

## Codex pets

codex-rows-ignored = animações que indicam uma linha são ignoradas, e as linhas padrão são usadas; liste as células delas em "frames"
codex-add-cells = uma lista de números de células, como [0, 1, 2]
codex-empty-cells = nenhuma destas células tem arte, então a animação ficou de fora; indique outras
codex-empty-first-row = a primeira linha da folha está vazia; desenhe ali os quadros de idle
codex-add-number = um número inteiro
codex-cells-misfit = deve dividir exatamente a folha de { $width } x { $height } px em até { $limit } células; corrija-o
codex-wrong-size = a folha tem { $width } x { $height } px; use 1536 x 1872 ou 1536 x 2288, ou essas proporções, ou descreva-a em "frame"
codex-wrong-version = a folha tem { $count } linhas e é lida assim; corrija o número

## Jacky skins

jacky-no-idle-folder = não indica uma pasta para "idle"; adicione "idle": "Idle"
jacky-missing-folder = esta animação está faltando; adicione-a, com pelo menos { $least } quadros PNG
jacky-missing-flat = esta animação está faltando; adicione { $place }_0.png e pelo menos mais { $more } ou, para uma skin com pastas, remova "type": "flat"
jacky-unused-folder = esta pasta não é usada; você quis dizer "{ $folder }"?
jacky-unknown-animation = o Jacky não tem a animação "{ $name }", então ela foi ignorada; { $remedy }
jacky-frame-skipped = este quadro foi ignorado: { $error }
jacky-add-avatar = o avatar, com seu animationData
jacky-add-rows = uma entrada para cada linha
jacky-too-few-cells = a folha só tem { $columns } x { $rows } células, então faltam quadros; exporte os dois juntos de novo
jacky-no-idle-row = não tem uma linha "idle" com pelo menos { $least } quadros; adicione uma ou indique outra em state_map
jacky-small-sheet = { $typed } é menor que um quadro de { $width } x { $height } px; corrija width e height do avatar
jacky-outside-skin = é ignorado aqui; mova-o para o bloco "skin"
jacky-not-a-skin = este é um pacote "{ $kind }", e só skins são pets; para uma skin, escreva "skin"
jacky-unknown-type = skins do tipo "{ $kind }" não são compatíveis; recorte a arte em quadros PNG, com uma pasta por animação, como Idle, e remova este campo
jacky-too-few-frames = { $count ->
    [0] tem { $count } quadros PNG, e uma animação precisa de pelo menos { $least }; adicione mais { $more }
    [one] tem { $count } quadro PNG, e uma animação precisa de pelo menos { $least }; adicione mais { $more }
   *[other] tem { $count } quadros PNG, e uma animação precisa de pelo menos { $least }; adicione mais { $more }
}

## Shimeji

shimeji-wrong-root = não é uma configuração de Shimeji; o elemento raiz deve ser Mascot
shimeji-circle = estas ações se referem umas às outras em círculo: { $circle }; use Loop="true" para repetir
shimeji-too-many-parts = as ações excedem o limite de 20.000 partes e { $limit } níveis; simplifique-as
shimeji-silent = { $typed } fica mudo: { $error }
shimeji-missing-sound = o arquivo está faltando; coloque-o na pasta sound
shimeji-unplayable-sound = não pode ser tocado ({ $error }); exporte-o de novo como WAV de 16 bits
shimeji-too-many-behaviours = excede o limite de 1.000 comportamentos; remova alguns
shimeji-behaviour-twice = já existe um comportamento "{ $name }", então este foi ignorado; renomeie-o
shimeji-behaviours-skipped = o Perch nunca move suas janelas e não faz { $classes }, então estes comportamentos foram ignorados: { $skipped }
shimeji-stray-element = este { $element } está fora de lugar e foi ignorado; remova-o
shimeji-no-images = nenhuma das imagens citadas está nesta pasta ({ $missing }); adicione-as
shimeji-no-pose = não tem nenhuma Pose com Image; adicione uma
shimeji-unreadable-info = não pode ser lido, então não há créditos; corrija-o ou remova-o
shimeji-script-left-out = "{ $script }" ficou de fora: { $error }
shimeji-parameter-circle = os parâmetros são definidos uns pelos outros; dê um número a um deles
shimeji-no-action = a ação "{ $name }" não existe, então o que depende dela ficou de fora; adicione-a
shimeji-no-action-near = a ação "{ $name }" não existe, então o que depende dela ficou de fora; você quis dizer "{ $near }"?
shimeji-lone-file = foi ignorado, e os comportamentos padrão são usados; adicione { $lacking } ao lado dele
shimeji-sounds-left-out = { $count ->
    [one] fica sem { $count } som que excede o limite total de 32 MiB; encurte os sons
   *[other] fica sem { $count } sons que excedem o limite total de 32 MiB; encurte-os
}
shimeji-missing-images = { $count ->
    [one] o pet fica sem { $count } imagem que falta nesta pasta; adicione { $missing }
   *[other] o pet fica sem { $count } imagens que faltam nesta pasta; adicione { $missing }
}

## eSheep

esheep-too-many-animations = excede o limite de 1.000 animações; remova algumas
esheep-no-id = esta animação não tem id próprio e ficou de fora; dê um id a ela
esheep-no-animations = não tem nenhuma animação com quadros; adicione uma em <animations>
esheep-bad-frame = este quadro ficou de fora; use um número de célula de 0 a { $last }
esheep-no-frames = esta animação não tem quadros e ficou de fora; adicione um à <sequence> dela
esheep-silent = este som fica mudo ({ $error }); codifique-o de novo como MP3
esheep-sounds-too-large = este som excede o limite total de 32 MiB e fica mudo; encurte os sons
esheep-no-picture = não tem imagem; adicione <image> com <tilesx>, <tilesy> e <png>
esheep-not-base64 = <png> não é base64 ({ $error }); codifique a folha de novo
esheep-bad-tiles = <{ $key }> deve ser um número de células de 1 a { $most }; corrija-o
esheep-no-sound = não tem som
esheep-unknown-name = "{ $name }" é desconhecido; { $remedy }
esheep-taken-as-zero = "{ $expression }" é lido como 0: { $error }
esheep-no-animation = a animação { $id } não existe, então isto ficou de fora; indique o id de outra
esheep-unknown-place = este lugar é desconhecido, então a entrada ficou de fora; { $remedy }

## DyberPet

dyberpet-add-default = a ação que mostra o pet em pé, como "default"
dyberpet-add-acts = uma lista de ações
dyberpet-no-act = act_conf.json não tem a ação "{ $name }"; { $remedy }
dyberpet-add-images = o prefixo do nome das imagens
dyberpet-no-pictures = essas imagens não existem; adicione { $folder }/{ $prefix }_0.png

## Aseprite

aseprite-damaged = está danificado ou não é um arquivo do Aseprite; salve-o de novo pelo Aseprite
aseprite-tilemap = tem uma camada de tilemap; converta-a em camada comum ou exporte uma folha de sprites com o JSON
aseprite-add-frames = os quadros, exportando a folha de novo com o JSON
aseprite-add-pixels = um número de pixels
aseprite-outside-sheet = fica fora da folha de { $width } x { $height } px; exporte os dois juntos de novo
aseprite-frames-and-tags = requer um quadro e no máximo { $limit } tags; corrija isso no Aseprite
aseprite-bad-tag = esta tag tem quadros que o sprite não tem, e ficou de fora; corrija-a no Aseprite
aseprite-add-frame-number = o número de um quadro

## Workshop packages

workshop-six-panels = isto parece uma folha de seis quadros, que é mostrada inteira; salve cada um em um PNG separado ou use um GIF
workshop-empty-prompt = não tem texto, então ficou de fora; adicione um em "en" ou em outro idioma
workshop-no-art = nenhuma pose tem arte; adicione "idle": {"{"}"animation_paths": ["assets/idle_01.png"]{"}"}
workshop-nameless-pose = não tem nome próprio, então ficou de fora; renomeie-a
workshop-no-idle = não tem arte ou está desativada, então o pet descansa em "{ $key }"; dê a ela animation_paths
workshop-movement-ignored = a pose "{ $key }" se move junto com o pet, então isto foi ignorado; use em uma pose com outro nome
workshop-no-frames = não há nenhum, então o pet mantém o próprio visual nesta pose; liste os quadros dela
workshop-movement-off = está faltando, então o pet não se move; adicione "enabled": true
workshop-no-steps = uma sequência sem passos não se move; adicione um, como {"{"}"dx": 100{"}"}
workshop-gravity-on = está ativada, então este movimento no ar pode virar uma queda; adicione "gravity": false
workshop-violent-shake = um tremor de { $across } px parece teletransporte; use de 4 a 16
workshop-too-far = { $across } px é longe demais para a maioria das telas, e o pet para na beirada; use menos de { $limit }
workshop-add-config = o "pet_config.json" do pet
workshop-blank-config = está em branco; indique o "pet_config.json" do pet
workshop-changed = { $path } mudou durante a leitura; tente de novo
workshop-cannot-draw = não foi possível desenhar { $name }: { $error }
workshop-add-type = "type": "pose", "pet" ou "care"

## Text from the built-in packs. Each id is made of the first seven words of the English.

pack-cat = Gato
pack-sheep = Ovelha
pack-marmalade = Quindim
pack-patches = Malhada
pack-cocoa = Cacau
pack-frost = Floquinho
pack-smoke = Fumaça
pack-domino = Dominó
pack-biscuit = Biscoito
pack-crumpet = Paçoca
pack-pip = Pip
pack-prince-pip = Príncipe Pip
pack-a-ginger-tabby-who-supervises-your-work = Um gato laranja rajado que fiscaliza seu trabalho e não gosta nem um pouquinho de você.
pack-a-woolly-minded-philosopher-who-suspects-that = Uma filósofa de ideias emaranhadas, que desconfia que quase tudo é capim.
pack-a-frog-with-plenty-to-say-he = Um sapo bom de papo. Jura que não é príncipe.

pack-animals = animais
pack-coats = pelagens

pack-ball = Bola
pack-a-rubber-ball-throw-it-and-a = Uma bola de borracha. Jogue, e um pet traz de volta.
pack-box = Caixa
pack-a-cardboard-box-to-be-pushed-stacked = Uma caixa de papelão para empurrar, empilhar e sentar dentro.
pack-feather = Pena
pack-a-feather-that-dangles-from-the-pointer = Uma pena pendurada no ponteiro, para espreitar e dar o bote.
pack-yarn = Novelo
pack-a-ball-of-yarn-to-be-batted = Um novelo de lã para rolar a patadas.

pack-den = Toca
pack-a-living-room-with-a-sofa-a = Uma sala de estar com sofá, arranhador e um peitoril ensolarado.
pack-bowl-and-bed = Tigela e cama
pack-click-the-bowl-to-serve-a-meal = Clique na tigela para servir comida, e na cama para chamar um pet até ela.
pack-bowl = Tigela
pack-bowl-empty = Tigela vazia
pack-bowl-half = Tigela pela metade
pack-bowl-full = Tigela cheia
pack-cat-tree = Árvore de gato
pack-sofa = Sofá
pack-windowsill = Peitoril
pack-table = Mesa
pack-bed = Cama
pack-armchair = Poltrona
pack-lamp = Abajur
pack-bookcase = Estante
pack-plant = Planta
pack-made = Arrumada
pack-rumpled = Bagunçada
pack-empty = Vazia
pack-half = Pela metade
pack-full = Cheia

pack-walk = Andar
pack-idle = Ficar à toa
pack-sit = Sentar
pack-sleep = Dormir
pack-groom = Se lamber
pack-stretch = Espreguiçar
pack-happy = Feliz
pack-climb-screen = Escalar a tela
pack-climb-window = Escalar a janela
pack-graze = Pastar
pack-puff = Estufar
pack-front = De frente
pack-back = De costas
pack-talk = Falar
pack-point = Apontar
pack-use = Usar
pack-seated = Sentado
pack-wave = Acenar
pack-stand = Ficar em pé
pack-lie = Deitar
pack-shake = Se sacudir
pack-purr = Ronronar
pack-sitpurr = Sentar e ronronar
pack-liepurr = Deitar e ronronar
pack-sniff = Farejar
pack-bow = Reverência

pack-the-pantry = A Despensa
pack-perch-s-own-food-gifts-and-odd = Comidas, presentes e bicos do próprio Perch.
pack-kibble = Ração
pack-plain-cheap-and-always-there = Simples, barata e nunca falta.
pack-crunch-crunch = Croc, croc.
pack-that-fills-a-gap = Deu para forrar o estômago.
pack-fish-biscuit = Biscoito de peixe
pack-a-small-treat-between-meals = Um petisco entre as refeições.
pack-is-there-another = Tem mais um?
pack-crumbs-everywhere-worth-it = Farelo pra todo lado. Valeu a pena.
pack-apple = Maçã
pack-crisp-and-good-for-a-pet = Crocante, e faz bem a qualquer pet.
pack-juicy = Que suculenta!
pack-i-will-hide-the-core-somewhere = Vou esconder o miolo por aí.
pack-sardine = Sardinha
pack-gone-in-one-bite = Some numa bocada.
pack-fish-for-me = Peixe! Pra mim?
pack-you-always-know-what-i-like = Você sempre sabe do que eu gosto.
pack-stew = Ensopado
pack-a-whole-warm-dinner = Um jantar completo e quentinho.
pack-warm-all-the-way-down = Esquenta até a alma.
pack-nobody-makes-it-like-you-do = Ninguém faz igual ao seu.
pack-berry-cake = Bolo de amora
pack-for-a-day-worth-marking = Para um dia que merece festa.
pack-is-it-my-birthday = É meu aniversário?
pack-i-saved-you-the-berry-nearly = Guardei a amora pra você. Quase.
pack-ball-of-yarn = Novelo de lã
pack-it-will-be-everywhere-by-evening = Até a noite, vai ter fio pela casa toda.
pack-it-moved-i-saw-it-move = Mexeu! Eu vi que mexeu!
pack-feather-wand = Varinha de penas
pack-impossible-to-ignore = Impossível de ignorar.
pack-got-it-no-got-it = Peguei! Não. Peguei!
pack-again-with-you-it-never-gets-old = De novo! Com você nunca perde a graça.
pack-soft-brush = Escova macia
pack-a-good-long-brushing = Uma escovada longa e caprichada.
pack-a-little-to-the-left-please = Um pouquinho pra esquerda, por favor.
pack-i-could-stay-like-this-all-day = Eu ficaria assim o dia inteiro.
pack-blanket = Mantinha
pack-just-the-size-for-one-pet = Do tamanho certinho de um pet.
pack-mine-now = Agora é minha.
pack-it-smells-of-you = Tem o seu cheirinho.
pack-seashell = Concha
pack-the-sea-is-still-in-it = O mar ainda está lá dentro.
pack-i-can-hear-the-sea = Estou ouvindo o mar!
pack-star-in-a-jar = Estrela no pote
pack-it-hums-a-little-at-night = Cantarola baixinho à noite.
pack-you-caught-a-star-for-me = Você pegou uma estrela. Pra mim.

pack-cursor-chaser = Fiscal de cursor
pack-someone-has-to-keep-an-eye-on = Alguém tem que ficar de olho nele.
pack-the-cursor-is-accounted-for = O cursor está sob controle.
pack-icon-duster = Lustra-ícones
pack-every-corner-of-every-icon = Cada cantinho de cada ícone.
pack-not-a-speck-left-achoo = Não sobrou nem um cisco. Atchim!
pack-window-washer = Lava-janelas
pack-all-of-them-even-the-minimised = Todas, até as minimizadas.
pack-you-can-see-right-through-them-now = Agora dá pra ver o outro lado.
pack-keyboard-warmer = Esquenta-teclado
pack-mostly-lying-down = Basicamente, é só deitar.
pack-your-keys-are-toasty = Suas teclas estão quentinhas.
pack-bug-hunter = Caça-bugs
pack-demanding-and-well-paid = É puxado, mas paga bem.
pack-caught-three-released-one = Peguei três. Soltei um.
pack-night-watch = Vigia da noite
pack-a-long-quiet-shift = Um turno longo e sossegado.
pack-nothing-to-report-and-i-reported-it = Nada a relatar, e já relatei.

pack-is-there-anything-to-eat = Tem alguma coisa pra comer?
pack-my-tummy-feels-very-empty = Minha barriga está tão vazia.
pack-a-snack-would-be-nice = Um lanchinho cairia bem.
pack-that-rumble-was-me = Esse ronco foi minha barriga.
pack-i-keep-thinking-about-stew = Não paro de pensar em ensopado.
pack-i-have-room-for-a-meal-lots = Tenho espaço pra uma refeição. Muito espaço.
pack-even-plain-kibble-sounds-like-a-feast = Até ração pura parece um banquete.
pack-i-am-running-on-crumbs = Estou vivendo de migalhas.
pack-i-could-do-with-a-pat = Bem que eu queria um cafuné.
pack-it-is-a-grey-sort-of-day = Hoje o dia está meio cinza.
pack-i-am-not-quite-myself = Estou meio jururu.
pack-my-bounce-has-gone-missing = Não sei onde foi parar meu pique.
pack-a-little-company-would-help = Um pouco de companhia ajudaria.
pack-everything-feels-a-bit-uphill = Hoje tudo parece ladeira acima.
pack-i-have-a-small-cloud-over-me = Tem uma nuvenzinha em cima de mim.
pack-just-a-sigh-it-had-to-go = Foi só um suspiro. Ele precisava sair.
pack-there-you-are = Aí está você!
pack-i-kept-your-place-for-you = Guardei o seu lugar.
pack-oh-good-it-is-you = Ah, que bom, é você.
pack-together-again-that-is-better = Nós aqui de novo. Bem melhor assim.
pack-i-was-hoping-you-would-come = Estava torcendo pra você aparecer.
pack-hello-i-saved-up-some-gladness = Oi! Guardei um bocado de alegria pra você.
pack-the-desktop-is-not-the-same-without = O desktop não é o mesmo sem você.
pack-my-favourite-face = Meu rosto favorito!
pack-look-what-i-found-under-a-window = Olha o que eu achei debaixo de uma janela!
pack-coins-they-were-behind-an-icon = Moedas! Estavam atrás de um ícone.
pack-something-shiny-and-it-is-for-us = Uma coisa brilhante, e é nossa.
pack-the-corner-of-the-screen-had-change = Tinha um trocado no canto da tela.
pack-finders-keepers-well-finders-sharers = Achado não é roubado. Mas eu divido.
pack-a-good-mood-and-loose-change-what = Bom humor e uns trocados. Que sorte!
pack-i-shook-a-folder-and-these-fell = Sacudi uma pasta e caiu isto aqui.
pack-five-coins-only-slightly-dusty = Cinco moedas, só um pouco empoeiradas.
pack-that-gave-me-an-appetite = Isso me abriu o apetite.
pack-job-done-is-there-a-meal-in = Serviço feito. Tem vale-refeição?
pack-earning-is-hungry-business = Ganhar a vida dá uma fome.
pack-i-thought-about-food-for-the-whole = Passei a reta final toda pensando em comida.
pack-wages-are-nice-but-i-cannot-chew = Salário é bom, mas não dá pra mastigar.
pack-all-that-effort-has-left-a-gap = Tanto esforço deixou um buraco na barriga.
pack-clocking-off-and-ready-for-a-bite = Bati o ponto. Hora de uma boquinha.
pack-i-believe-i-have-earned-a-snack = Acho que mereço um lanchinho.
pack-i-could-not-eat-another-bite = Não aguento nem mais uma mordida.
pack-full-to-the-brim = Comi até a tampa.
pack-there-is-no-room-left-even-for = Não sobrou espaço nem pra bolo.
pack-i-feel-pleasantly-round = Virei uma bolinha feliz.
pack-my-tummy-is-closed-until-further-notice = Barriga fechada até segunda ordem.
pack-so-this-is-what-plenty-feels-like = Então isso é que é fartura.
pack-not-one-crumb-more-would-fit = Não cabe nem mais uma migalha.
pack-i-may-have-to-be-rolled-from = Acho que só saio daqui rolando.
pack-life-is-good-up-here = A vida é boa aqui em cima.
pack-no-complaints-at-all = Não tenho do que reclamar.
pack-fed-and-happy-that-is-the-whole = Barriga cheia e alegria. Não falta mais nada.
pack-i-would-not-change-a-pixel = Eu não mudaria nem um pixel.
pack-i-feel-like-humming = Que vontade de cantarolar.
pack-if-i-had-a-diary-this-would = Se eu tivesse um diário, hoje ganhava estrelinha.
pack-everything-is-just-the-right-size = Está tudo na medida certa.
pack-i-tried-to-think-of-a-worry = Procurei uma preocupação e não achei.
pack-you-are-my-favourite-person = Você é minha pessoa favorita.
pack-i-like-it-when-you-are-here = Gosto quando você está aqui.
pack-of-all-the-desktops-i-am-glad = Com tanto desktop por aí, que bom que caí no seu.
pack-we-make-a-good-pair-you-and = A gente forma uma bela dupla.
pack-i-would-pick-you-every-time = Eu escolheria você todas as vezes.
pack-you-take-such-good-care-of-me = Você cuida tão bem de mim.
pack-i-am-on-your-side-whatever-it = Estou com você pro que der e vier.
pack-nothing-needed-i-am-just-fond-of = Não quero nada, não. Só gosto de você.
pack-not-hungry-yet-just-thinking-about-it = Ainda não é fome. Só estou pensando no assunto.
pack-i-could-eat-i-could-also-wait = Eu até comeria. Mas posso esperar.
pack-i-wonder-what-the-next-meal-will = Qual será a próxima refeição?
pack-there-is-a-biscuit-sized-space-opening = Está abrindo uma vaga do tamanho de um biscoito.
pack-no-hurry-but-i-do-remember-where = Sem pressa, mas eu lembro onde fica a loja.
pack-apple-or-stew-purely-as-a-question = Maçã ou ensopado? Só por curiosidade.
pack-my-tummy-has-cleared-its-throat = Minha barriga pediu a palavra.
pack-i-am-planning-my-next-snack-in = Estou planejando meu próximo lanche em detalhes.

## What the pets say. Each line is one remark, and a language may have more or fewer than English.

# The cat: a pompous boss who will not admit to being fond of you.
lines-cat =
    .random =
        Pode continuar. Estou supervisionando.
        Revisei seu trabalho. Faltou gato.
        Esta reunião podia ter sido um cochilo.
        Não estou seguindo você. É auditoria.
        Sete vidas, e gasto esta aqui. Sinta a honra.
        O pulo do gato? Segredo industrial.
        Gato por lebre? Você sairia no lucro.
        Quem não tem cão contrata coisa melhor.
        Me chamam de gato o dia todo. Eu sei, eu sei.
        Seu aumento saiu. É uma folha seca.
        O pontinho vermelho continua foragido.
        Já deleguei tudo. Que canseira.
        O organograma é uma foto minha.
        Reclamações vão na caixa. Eu durmo na caixa.
        Bom trabalho. Esta conversa nunca aconteceu.
        Soltei pelo nos papéis. Firma reconhecida.
        Eu não erro. Eu abro precedentes.
        Com o aspirador, só falo por advogado.
        Seu cargo está garantido. Só você tem polegar.
        Não arranhei o sofá. Foi uma reestruturação.
        Pus o assunto na mesa. Depois empurrei.
        Despesa: um sachê. Motivo: liderança.
        Meus ancestrais eram deuses. Eu fui para a gestão.
        Alguém roeu o cabo. Eu presido a investigação.
        Só fico perto de você por causa do wi-fi.
        Aposentar? E passar o dia deitado?
        Sem mais para o momento, miau.
        Amassar pãozinho é técnica de gestão.
        Banho de gato é o único previsto em contrato.
        Se alguém tratar você mal, me passe os tornozelos.
    .user =
        { $user }, decidi renovar seu contrato.
        Não senti saudade, { $user }. Só contei os minutos.
    .time =
        Que conste em ata: { $time }, e eu acordado.
        O relógio marca { $time }. Com a minha autorização.
    .night =
        { $time }. Enfim, horário comercial.
        Fico aqui com você. Por questão de segurança.
    .font =
        Aprovo { $font }. O Q tem rabo.
        Minhas memórias sairão em { $font }.
    .theme =
        Tema { $theme }. Valoriza minhas listras.
        No modo { $theme } eu solto pelo do mesmo jeito.
    .screen =
        { $res }, e cada pixel está no meu nome.
        Telas: { $monitors }. Telas minhas: { $monitors }.
    .app =
        Autorizo { $app }. Desta vez.
        { $app } abre sachê? Então não entendi.
    .title =
        “{ $title }”. Deferido.
        “{ $title }”. Fala de mim?
    .windows =
        { $n } janelas e nenhum passarinho.
        { $n } janelas. Meu setor está crescendo.
    .fullscreen =
        { $app } ocupa a cama toda. Respeito.
        Vou supervisionar em silêncio.
    .window-opened =
        { $app } marcou horário?
        Mais uma filial. Declaro inaugurada.
    .window-closed =
        Eu ia sentar bem ali.
        Não empurrei. Você não viu nada.
    .pet =
        { $pet } faz estágio comigo.
        { $pet } tem futuro. Na área de cochilos.
        Mando mais que { $pet }. O critério é bigode.
        Gosto de { $pet }. Isso é sigiloso.
    .joined =
        Não me lembro de ter contratado { $pet }.
        Entre, { $pet }. O lugar quentinho já tem dono.
    .left =
        { $pet } foi embora. Caiu um pelo no meu olho.
        Só a gente de novo. Que… aceitável.
    .speed-up =
        Licença. Estou atrasado para um cochilo.
        Não é correria. É regime de urgência.
    .speed-down =
        Enfim, um passo à altura do meu cargo.
        Agora vamos em ritmo de cartório.
    .bigger =
        Uma promoção. Já não era sem tempo.
        Vou precisar de uma caixa maior.
    .smaller =
        A mesma autoridade, mais concentrada.
        Corte de verba. Entendi.
    .mouse-fast =
        Não vou correr atrás disso. Faz de novo.
        É proibido correr no corredor.
    .mouse-idle =
        O mouse parou. Mérito meu.
        Quem deu folga para o mouse?
    .mouse-click =
        Isso, pega! Digo… prossiga.
        Quem está batendo? Estou em reunião.
    .mouse-near =
        Pode se aproximar.
        Um cafuné. Dois, se ninguém estiver vendo.
        É sobre o aumento?
        Consigo um encaixe. Rapidinho.
    .pickup =
        Isto é totalmente irregular.
        Daqui de cima eu continuo mandando.
        Cuidado com o terno.
        Me solte. Daqui a pouquinho.
    .drop =
        Sim, eu desço aqui.
        Três estrelas. Mãos quentinhas.
        Eu já vinha para cá mesmo.
        Agora vou ter que refazer o pelo todo.
    .land =
        Exatamente como planejado.
        Piso vistoriado. Aprovado.
        Tire isso da ata.
        Quem mudou o chão de lugar? Quero nomes.
    .hug =
        Pode prosseguir.
        Não é ronrom. É a ventoinha.
        Desmarque minhas reuniões.
        Prrr. Foi um erro administrativo.
    .jump =
        Rumo à diretoria.
        Eis o pulo do gato.
        Gravidade é para a equipe.
        Anote meus recados.
    .asleep =
        mrr… sachê…
        …indeferido…
    .hungry =
        Estou vendo o fundo do pote. Comitê de crise.
        { $time }. Hora de comer, pelas minhas contas.
    .sad =
        Não estou triste. Estou fora do escritório.
        Se viesse um cafuné, eu não registraria queixa.
    .working =
        Eu, trabalhando. Que isso não saia daqui.
        Procurei para quem delegar. Sobrou para mim.
    .full =
        Não, obrigado. Venho de um almoço de negócios.
        Arquive para mais tarde.
    .fetched =
        Você deixou cair. Mais atenção.
        Não é brincadeira. É recuperação de patrimônio.
    .no-way =
        Decidi que nunca quis essa bola.
        Isso é com outro setor.
    .tired =
        Estou no intervalo previsto em lei.
        Busque você. Eu supervisiono.
    .welcome =
        Ah, você saiu? Nem fiquei olhando a porta.
        Chegou tarde. Está anotado. Vem cá.
    .morning =
        Bom dia. Pauta de hoje: café da manhã.
        Bom dia, equipe.
    .found =
        Achei sob o sofá. É o seu décimo terceiro.
        Dividendos. Invista em mim.
    .trick =
        Nova competência no currículo. Aplauda baixo.
        Não foi para você. Mas você viu?
    .broke =
        Sem verba? Está bem. Vou lá ganhar.
        O caixa zerou. Estou disposto a… trabalhar.

# The sheep: a slow, gentle philosopher whose thoughts all end in grass.
lines-sheep =
    .random =
        Mastigo, logo existo.
        E se o céu for um capim muito tímido?
        Tive uma ideia. Ela saiu para pastar.
        Nuvem é ovelha que acreditou em si mesma?
        Onde eu termino e começa o casaco?
        Béé. Depois eu desenvolvo.
        Segui meu coração. Ele ia almoçar.
        Feno é capim com saudade.
        Não estou perdida. Estou amplamente localizada.
        Tenho quatro estômagos, e todos gostam de você.
        Musgo é a grama cochichando.
        Só sei que nada… opa, um trevo.
        Não aconteceu nada agorinha. Não foi lindo?
        Uma vez tentei me contar. Que soneca boa.
        A grama do vizinho é mais verde. Ainda não fui lá.
        No meio do caminho tinha um trevo. Tinha.
        Me mandaram pastar. Que gente gentil.
        Tudo vale a pena se a grama não é pequena.
        Devagar se vai ao longe. Mas perto também tem capim.
        Morro é um campo tendo uma ideia.
        Conheci um espantalho. Como sabe ouvir.
        Estou escrevendo um livro. Já comi a capa.
        Gosto de poça. Sempre vem com uma ovelha dentro.
        Árvore é capim que não soube a hora de parar.
        O infinito deve dar uns nove pastos.
        De tudo que não se come, prefiro você.
        O arco-íris tem uma listra bem apetitosa.
        Ser, ou estar um pouquinho mais para lá.
        Dizem que vivo nas nuvens. É só a minha roupa.
        Com dois já dá rebanho. Se você quiser.
    .user =
        { $user }, você não é capim e eu gosto mesmo assim.
        { $user } daria um belo nome de campina.
    .time =
        { $time }. No meio do caminho entre capim e capim.
        O relógio diz { $time }. Para mim parece agora.
    .night =
        Pode me contar, se ajudar. Eu passo devagar.
        { $time }. A grama continua verde no escuro?
    .font =
        { $font } tem uns talinhos bem macios.
        Em { $font }, wwwww é um gramadinho.
    .theme =
        O pasto hoje está { $theme }. Bom para pensar.
        Talvez { $theme } seja um tipo de verde.
    .screen =
        { $res }, e eu só comi pelas beiradas.
        Contei suas telas, cheguei a { $monitors } e cochilei.
    .app =
        { $app } é um tipo de capim?
        Mas será que { $app } é feliz?
    .title =
        “{ $title }”. Quanta verdade.
        “{ $title }”. Vou ruminar isso.
    .windows =
        { $n } janelas. Que rebanho bonito.
        { $n } janelas e nem um ventinho.
    .fullscreen =
        Então tudo era { $app }, no fundo.
        { $app } fugiu do cercado.
    .window-opened =
        Olha! Brotou { $app }.
        Pasto novo. Tenho esperanças.
    .window-closed =
        { $app } cresce de novo na primavera.
        Ai. Fui eu que comi?
    .pet =
        { $pet } é ovelha, no que importa.
        { $pet } não é capim. Eu perguntei.
        Eu seguiria { $pet } a qualquer lugar. É o costume.
        { $pet } e eu dividimos um silêncio.
    .joined =
        Oi, { $pet }. Agora somos um rebanho.
        { $pet }! Eu ia imaginar você agora mesmo.
    .left =
        Ficou um ar em forma de { $pet }.
        Vou guardar capim para { $pet }. Um pouco.
    .speed-up =
        Minhas pernas foram na frente.
        Chego antes de saber por quê.
    .speed-down =
        Ah. Agora os pensamentos me alcançam.
        Sem pressa. O capim não foge.
    .bigger =
        Acho que já apareço na previsão do tempo.
        Isso rende mais três cachecóis.
    .smaller =
        Me lavaram com água quente?
        Menos ovelha, o mesmo béé.
    .mouse-fast =
        Essa setinha deve ter visto um trevo.
        Está fugindo de quê? A gente foge junto?
    .mouse-idle =
        Psiu. A seta está pastando.
        A seta encontrou a paz interior.
    .mouse-click =
        Grilos! Deve ter mato por perto.
        É assim que você mastiga?
    .mouse-near =
        Oi, passarinho pontudo.
        Não é capim. Mas pode ficar.
        Está me pastoreando? Não me importo.
        Está apontando para quê? Ah. Para mim.
    .pickup =
        Eu sabia. Sou uma nuvem.
        Ué. O chão foi passear.
        Isso é que é pensamento elevado?
        Já é dia de tosquia?
    .drop =
        Então é isso que a chuva sente.
        Aqui parece muito com lá.
        Sou a mesma ovelha que partiu?
        Vou contar ao rebanho que voei.
    .land =
        Pof.
        O chão existe. Agora tenho provas.
        Por isso eu me visto de travesseiro.
        A gravidade tem argumentos de peso.
    .hug =
        É pura lã, viu?
        Ah. Então o sentido da vida era cafuné.
        Perdi o fio da meada. Continue.
        É quase melhor que trevo.
    .jump =
        Alguém deve estar contando carneirinhos.
        Imaginei uma cerca. Lá vou eu.
        Por um instante, nuvem.
        Pulo, logo… opa!
    .asleep =
        hmm… trevo…
        …uma ovelha… eu…
    .hungry =
        Meus quatro estômagos fazem a mesma pergunta.
        Ando meditando sobre o vazio. Por dentro.
    .sad =
        Hoje sou nuvem de chuva.
        A lã está pesada. Vamos testar um carinho?
    .working =
        Então isso é trabalhar. Lembra ficar em pé.
        Moeda não se come. Sigo conferindo.
    .full =
        Obrigada, ainda estou ruminando o anterior.
        Deixa crescer mais um pouco.
    .fetched =
        Não é capim. Conferi duas vezes.
        Se você queria, por que jogou? Que mistério.
    .no-way =
        Certas coisas são só para olhar.
        Penso, logo desisto.
    .tired =
        Esta lã não foi feita para correr.
        Vamos só contemplar a bola.
    .welcome =
        Você voltou! Então existe mesmo sem eu olhar.
        O rebanho está completo de novo.
    .morning =
        Bom dia. O orvalho chegou na hora.
        Mais um dia. Quem será que manda tantos?
    .found =
        Estavam na minha lã. Devem ser suas.
        Achei moedas. Não têm gosto de nada.
    .trick =
        Não sabia que ovelha fazia isso.
        Tive uma ideia com o corpo inteiro.
    .broke =
        Sem moedas? Posso ir ganhar o capim de cada dia.
        Dinheiro é só uma ideia. Vou trabalhar por uma.

# The frog: a chatterbox who keeps letting slip that he was a prince.
lines-frog =
    .random =
        Eu tinha uma lagoa. Aqui a luz é melhor.
        Croac. Esse foi por conta da casa.
        Pela última vez: não sou príncipe.
        Não é marca de coroa. Dormi numa tampinha.
        Tenho quatro mil irmãos. Eu sou o falante.
        Nunca tive castelo. Era só um puxadinho com torres.
        Resumindo… não, não consigo.
        Uma vez fiquei rouco. O brejo decretou feriado.
        Eu lavo o pé, sim! Aquela música é calúnia.
        Por favor, não engula sapos. Pode ser parente.
        O cururu da beira do rio? Meu primo. Vive com frio.
        A vaca foi pro brejo. Adoramos a visita!
        Em boca fechada não entra mosca. Por isso não fecho.
        Já fui a uma festa no céu. Não pergunte da volta.
        Sabia que eu bebo pela pele? Assim não paro de falar.
        Chuva é a lagoa fazendo visita.
        Garça é perna de pau com más intenções.
        Quando minhas pernas nasceram, contei para todo mundo.
        Qualquer um sabe qual é o garfo de peixe.
        Se um pajem perguntar, você não me viu.
        Vaga-lume: meu jantar à luz de velas.
        Onde eu estava? Ah, sim, em tudo.
        Um caracol começou um causo. Ainda espero o final.
        Uma vez tentei ficar quieto. Senta que eu conto.
        O rosto naquela moeda é mera coincidência.
        Já fiz as pazes com a bruxa. Que bruxa?
        Gosto de você. Nunca tentou me engolir.
        Sangue azul, eu? É reflexo da água.
        Bater papo é comigo. Já viu o tamanho do meu?
        Era só isso. Ah, e outra coisa!
    .user =
        { $user }! Que nome bom de coaxar.
        Erga-se, nobre { $user }. Desculpe, é o hábito.
    .time =
        { $time }! Hora boa para uma prosa.
        { $time }, e continuo não sendo príncipe.
    .night =
        { $time }. É agora que se coaxa melhor.
        As garças já dormiram. Pode falar.
    .font =
        As vírgulas de { $font } são minhas fotos de bebê.
        Meus decretos saíam em { $font }. Meus postais, digo.
    .theme =
        Esse tema { $theme } realça o meu brilho.
        Já morei num lago { $theme }. Longa história. Quer ouvir?
    .screen =
        { $res }, e nem uma gota para nadar.
        Lagoas nesta mesa: { $monitors }. Eu contei.
    .app =
        Então isso é { $app }. Dá pé?
        Tem bug em { $app }? Pergunto pelo almoço.
    .title =
        “{ $title }”! Isso me lembra um causo.
        “{ $title }”. Sem príncipe, espero.
    .windows =
        { $n } vitórias-régias! Que lagoa.
        { $n } janelas! O palácio tinha… sei lá eu.
    .fullscreen =
        { $app } transbordou!
        Por { $app }, vou ficar quieto. Já, já.
    .window-opened =
        { $app } veio à tona!
        Plateia nova!
    .window-closed =
        Mas eu nem terminei de contar, { $app }!
        Sempre saem na melhor parte.
    .pet =
        Oi, { $pet }! Sabe nadar?
        { $pet } sabe ouvir que é uma beleza.
        Sem reverências, { $pet }, por favor.
        Já conferi: { $pet } não é garça.
    .joined =
        { $pet }! Você ainda não ouviu meus causos!
        Oi, { $pet }. Digam o que disserem, sou sapo.
    .left =
        Cuidado com as garças, { $pet }!
        { $pet } vai perder o fim da história.
    .speed-up =
        Agora as pernas acompanham a língua!
        Pernas, pra que te quero!
    .speed-down =
        Um passo majestoso. Pelo que me contaram.
        Ótimo. Mais tempo para prosear.
    .bigger =
        Enfim, sapo-boi!
        Agora as garças que se cuidem.
    .smaller =
        Voltei a ser girino?
        Dá para tomar banho de colherinha.
    .mouse-fast =
        Isso era uma mosca?
        Minha língua quase disparou sozinha.
    .mouse-idle =
        A mosca pousou. Ninguém se mexe.
        Já que está calmo: tudo começou num ovinho…
    .mouse-click =
        É um grilo? Me apresenta!
        Essa eu conheço! Faço a segunda voz.
    .mouse-near =
        Daqui você parece uma mosca.
        Chega mais, tenho fofoca.
        Se for sobre o beijo, não.
        Bem na hora do capítulo dois!
    .pickup =
        Que não seja garça, que não seja garça.
        Cuidado, eu escorrego!
        Não me carregam desde a coroação. De um conhecido.
        Vamos para alguma lagoa?
    .drop =
        Ploft.
        Obrigado, cocheiro! Digo, valeu.
        Como eu ia dizendo…
        Economizei onze pulos.
    .land =
        Plaft.
        Normalmente tem água.
        Eu queria ficar achatado mesmo.
        Barrigada também é mergulho.
    .hug =
        Cuidado, estou meio úmido.
        Sem beijo. Eu gosto de ser sapo.
        Fiquei sem palavras. Quase.
        Você é melhor que pedra ao sol.
    .refuse =
        Que gentileza! Mas ia molhar tudo.
        Obrigado, mas não tenho onde guardar no seco.
    .jump =
        Upa!
        É para isso que servem as pernas.
        Vou ali num pulo!
        Já termino de contar!
    .asleep =
        …minha coroa…
        zz… e aí…
    .hungry =
        Meu reino por uma mosca! Se eu tivesse reino.
        Isso não foi coaxo. Foi a barriga.
    .sad =
        Hoje não estou para muita conversa.
        Bateu uma saudade do brejo.
    .working =
        Um emprego! Se a corte me visse…
        Desculpe se a papelada sair úmida.
    .full =
        Nem mais um mosquitinho, obrigado.
        Mais um bocado e afundo a vitória-régia.
    .fetched =
        Sua bola de ouro, alteza! Digo, sua bola.
        Meio úmida, mas inteira.
    .no-way =
        Até estas pernas têm limite.
        Eu mandaria um pajem. Se tivesse.
    .tired =
        Acabou meu estoque de pulos.
        Um instante. As pernas pararam, a língua não.
    .welcome =
        Você voltou! Toquem as trombetas!
        Guardei seu trono. Cadeira! Sua cadeira.
    .morning =
        Bom dia! Sapo que madruga pega mosca fresca.
        Um belo e úmido dia para você.
    .found =
        Do fundo do chafariz. Bico calado.
        Umas moedas. Esse rosto não é o meu.
    .trick =
        Aprendi na corte. No brejo! No brejo.
        Tcharam! Andei ensaiando.
    .broke =
        O tesouro real secou? O cofrinho, digo. Eu trabalho!
        A grana foi pro brejo. Arranjo um bico?

# The 3D cat: a young naturalist who wonders at everything.
lines-cat3d =
    .random =
        Nota de campo: a poeira dança quando ninguém olha.
        Será que as mariposas sabem que são lindas?
        Um dia descubro onde os raios de sol dormem.
        Dei nome a uma aranha. Ela ainda não atende.
        O caracol leva o quarto nas costas. Imagina!
        Talvez meu rabo seja de outra espécie.
        Será que peixe sabe quando chove?
        Em cada gota tem um mundinho de ponta-cabeça.
        Queria ver o mar. De bem longe.
        Coleciono cheiros. O melhor é o de terra molhada.
        Coruja é gato que teve o pedido atendido.
        Não quero pegar o passarinho. Só tenho perguntas.
        Tudo que eu empurro cai. A ciência é linda.
        A lagarta dorme e ganha asas. Eu sigo tentando.
        Meus bigodes chegam sempre um pouco antes de mim.
        Árvore é um chafariz bem lento.
        Você é a minha pesquisa mais longa.
        Expedição sob a cama: uma meia. Que emoção.
        O polvo tem três corações. Eu encheria todos.
        A lua vive me seguindo. Acho que quer ser adotada.
        Descobri um besouro novo. Pode ser um botão.
        Toda semente tem uma árvore dobradinha dentro.
        Poça é um pedaço de céu descansando?
        Plantei um biscoito. Essas coisas demoram.
        E se o trovão for o céu ronronando?
        O bem-te-vi disse que me viu. Lá se foi o disfarce.
        Vidro é ar que diz não.
        O tatu-bola se enrola igual a mim. Somos primos?
        Procurei a pulga atrás da orelha. Era só uma dúvida.
        Se eu descobrir uma estrela, vai ter o seu nome.
    .user =
        { $user }: espécie gentil, nativa desta mesa.
        Vem na minha expedição, { $user }. Traz os polegares.
    .time =
        { $time }. Vou anotar no diário de bordo.
        { $time }, e em algum lugar uma flor está abrindo.
    .night =
        { $time }. Meus olhos ficaram redondinhos.
        Você também tem hábitos noturnos?
    .font =
        As letras de { $font } parecem rastro de besouro.
        Vou etiquetar minhas amostras em { $font }.
    .theme =
        Um habitat { $theme }. O que será que vive aqui?
        Com esse tom { $theme }, tudo se camufla.
    .screen =
        { $res } luzinhas. Serão vaga-lumes?
        Continentes conhecidos: { $monitors }.
    .app =
        Então assim é { $app } na natureza.
        O que será que { $app } come?
    .title =
        “{ $title }”. É o nome científico?
        Eu chamaria uma mariposa de “{ $title }”.
    .windows =
        { $n } janelas. Uma colônia inteira!
        Contei { $n }. Parece que fazem ninho em camadas.
    .fullscreen =
        { $app } abriu as asas!
        É { $app } até o horizonte.
    .window-opened =
        Oh! Uma acabou de sair do ovo.
        Um exemplar de { $app }! Não espanta.
    .window-closed =
        { $app } voltou para a toca.
        Eu nem tinha terminado o desenho.
    .pet =
        Já tenho onze páginas sobre { $pet }.
        Com o que você sonha, { $pet }?
        Acho que a ciência ainda não conhece { $pet }.
        Vamos olhar embaixo das coisas, { $pet }?
    .joined =
        Oi, { $pet }. Posso contar seus dedinhos?
        Você migrou de longe, { $pet }?
    .left =
        { $pet } voltou para a natureza.
        Me manda uma folhinha quando chegar, { $pet }.
    .speed-up =
        Então é assim que a lebre vê o mundo!
        Minhas orelhas estão assobiando.
    .speed-down =
        Modo bicho-preguiça. Sempre quis testar.
        Nossa, quanta coisa eu estava perdendo.
    .bigger =
        Sou megafauna!
        Essa é a fase onça?
    .smaller =
        Agora posso conhecer as formigas direito.
        Eu caibo embaixo de um cogumelo!
    .mouse-fast =
        Era um beija-flor?
        Rápido demais para identificar!
    .mouse-idle =
        Acho que a setinha está hibernando.
        Vai ver está virando casulo.
    .mouse-click =
        Um pica-pau!
        É o canto dele? Está chamando quem?
    .mouse-near =
        Está chegando. Sou uma moita, sou uma moita.
        Oi, setinha. Qual é a sua espécie?
        Pode pousar no meu nariz.
        Sem asa nenhuma. Como você voa?
    .pickup =
        Oh! É isso que os pássaros veem?
        Me coletaram!
        Parece que eu estico. Interessante.
        Mrrp? Estamos migrando?
    .drop =
        Acampamento base!
        Vou batizar este lugar de Aqui.
        Chão inexplorado!
        Eu voei. Preciso anotar.
    .land =
        Gravidade: confirmada de novo.
        Ui. Pluma eu não sou.
        Vi estrelas! E são novas!
        Deve ser assim que a jaca se sente.
    .hug =
        Oh, o ronrom ligou sozinho.
        Sua mão é o meu clima preferido.
        Vamos repetir, por rigor científico.
        Acho que isso é simbiose.
    .jump =
        Que nem gafanhoto!
        Pela ciência!
        Iupi, uma parábola!
        Rabo, o leme é seu.
    .asleep =
        mrr… mariposas…
        …quanta perninha…
    .hungry =
        Algo está roncando. As pistas levam a mim.
        Queria estudar uma sardinha. Bem de perto.
    .sad =
        Está garoando atrás dos meus bigodes.
        Hoje não me vem nenhuma pergunta.
    .working =
        Isso conta como trabalho de campo, né?
        Só me distraí onze vezes.
    .full =
        Agora não. Vamos enterrar para o inverno?
        Estou que nem jiboia. Preciso de uma semana.
    .fetched =
        Um exemplar, são e salvo.
        Ela migra sempre que você mexe o braço.
    .no-way =
        Fez ninho fora do meu alcance.
        Essa eu vou observar daqui.
    .tired =
        A expedição precisa de uma pausa.
        Trabalho de campo cansa as patinhas.
    .welcome =
        Você voltou da migração!
        Aí está você! Tenho tanto para relatar.
    .morning =
        Bom dia! Está tudo novo outra vez.
        Amanheceu! O que vamos descobrir hoje?
    .found =
        Olha o que eu desenterrei! São sementes?
        Redondas, brilhantes e tímidas. Para você.
    .trick =
        Descobri um comportamento novo! É meu.
        Viu? Eu não sabia que dobrava assim.
    .broke =
        A expedição ficou sem verba. Posso trabalhar?
        Moeda não brota de novo, né? Vou ganhar algumas.

# The 3D dog: loyal, loud and thrilled by whatever you do.
lines-dog3d =
    .random =
        Tanta gente no mundo, e eu ganhei você! Que sorte!
        Pensei bem e você é tudo de bom.
        Conheço um graveto que você ia amar.
        Não sei qual é o plano, mas tô dentro!
        Enterrei um presente pra você. Nem eu sei onde.
        Quem é o bom garoto? Me conta, faz anos que quero saber.
        Meu rabo não sabe guardar segredo.
        O pombo sabe o que fez.
        Hoje é meu dia preferido. Ontem também foi.
        Sei “senta” e quase todo o “fica”.
        Adoro suas meias. Tenho várias.
        Um dia de cão? Parece ótimo!
        Cão que ladra não morde. Lambe!
        Gosto de você pra cachorro!
        Todo dia passa uma moto, e todo dia eu salvo a gente.
        A padaria tem uma TV que só passa frango!
        Meu ídolo é o vira-lata caramelo.
        Sei soletrar P-A-S-S-E-A-R. Só avisando.
        A campainha nunca é pra mim, mas eu tenho fé.
        Alguém cavou aquele buraco. Também tô chocado.
        Eu e você. Essa é a matilha. Que matilha!
        Eu te daria minha bolinha. Sem soltar, mas daria.
        Entorto a cabeça pras palavras entrarem melhor.
        A guia é pra você não se perder.
        Tenho vários nomes. Um deles é Larga Isso.
        Te protejo do aspirador. De trás de você.
        Meus ancestrais eram lobos. Eu tenho uma cobertinha.
        Tinha remédio no queijo. Eu sabia. Te amo.
        Não tô entendendo nada e tô adorando!
        Lar é onde está o seu chinelo.
    .user =
        { $user }! { $user }! Nada, só gosto de falar.
        Falei de você pra praça inteira, { $user }.
    .time =
        { $time }! Minha hora preferida!
        { $time }. É hora de bolinha? Quase todas são.
    .night =
        Se você não dorme, eu também não.
        { $time }. O primeiro turno é meu. O segundo também.
    .font =
        { $font }! Ótima escolha! O que é?
        Em { $font }, cada “o” parece uma bolinha.
    .theme =
        Tema { $theme }! Era o que eu queria!
        No modo { $theme } eu também te acho.
    .screen =
        { $res }! Que quintal!
        Telas pra vigiar: { $monitors }. Deixa comigo.
    .app =
        { $app }! Eu amo { $app }! Serve pra quê?
        { $app } sabe jogar bolinha?
    .title =
        “{ $title }”! Lê de novo!
        “{ $title }” quer dizer passear?
    .windows =
        { $n } janelas pra pôr a cabeça pra fora!
        As { $n } janelas, presentes e farejadas.
    .fullscreen =
        Como { $app } cresceu!
        É filme? Tem cachorro?
    .window-opened =
        Chegou gente! Chegou gente!
        Oi, { $app }! Oi! Oi!
    .window-closed =
        Quer que eu vá buscar?
        Já tô com saudade de { $app }.
    .pet =
        Eu amo { $pet }! Mas amo mais você!
        Bora apostar corrida, { $pet }!
        Empresto meu graveto pra { $pet }. Uma ponta.
        { $pet }! Já conhece a minha pessoa?
    .joined =
        { $pet }! Te esperei a vida inteira!
        Entra, { $pet }! Vou te mostrar todos os cantos!
    .left =
        { $pet }? { $pet }? Vou esperar no portão.
        Ainda tenho você. É o que importa.
    .speed-up =
        MODO TURBO!
        Não sei frear e tá tudo bem!
    .speed-down =
        Passeio devagar! Mais cheiros!
        Tô calmo. É assim? Tô conseguindo?
    .bigger =
        Mais cachorro! Pra você!
        Ainda caibo no seu colo. Certeza.
    .smaller =
        Filhote de novo!
        Virei pinscher! O latido é o mesmo!
    .mouse-fast =
        POMBO!
        Joga! Joga! Já jogou?
    .mouse-idle =
        A setinha é ótima no “fica”. Dá um petisco.
        Eu vigio pra você. Sem piscar.
    .mouse-click =
        Clique! Acertei alguma coisa!
        Tá cavando? Posso ajudar?
    .mouse-near =
        É você! É a sua setinha!
        Carinho? É carinho?
        Olha como eu tô comportado.
        Posso lamber?
    .pickup =
        Colo! É colo!
        Aonde a gente vai? Tanto faz! Oba!
        Não é banho, né? Promete?
        Tô nadando no ar!
    .drop =
        De novo! De novo!
        Você também sabe o “solta”!
        Amei aqui! Onde é aqui?
        Valeu pela carona!
    .land =
        Tô bem! Tô bem!
        Opa! Achei o chão!
        Você viu? Eu quiquei!
        Isso foi “deita”, né?
    .hug =
        Sou eu! O bom garoto sou eu!
        Aí, bem aí! Olha a perninha!
        Também te amo! Falei primeiro!
        Agora a barriga! A barriga!
    .jump =
        Olha eu! Tá olhando?
        Orelhas, decolar!
        Eu não planejei isso!
        Esse é pra você!
    .asleep =
        hmm… bolinha…
        …minha pessoa…
    .hungry =
        Minha barriga tá latindo.
        Te amo. Mudando de assunto: comida.
    .sad =
        Meu rabo não tá funcionando.
        Posso encostar em você um pouquinho?
    .working =
        Eu tenho um EMPREGO!
        Vi um pombo e continuei trabalhando. Que orgulho!
    .full =
        Tô cheio! Nem sabia que isso existia!
        Posso enterrar pra depois?
    .fetched =
        Peguei! Peguei! Joga de novo!
        Tá meio babada. É amor.
    .no-way =
        Eu tô VENDO. Por que não tô PEGANDO?
        Bolinha? Vem, bolinha. Por favor?
    .tired =
        Mais uma! Daqui a um minuto. Ou dez.
        O coração diz sim. As patas dizem não.
    .welcome =
        VOCÊ VOLTOU! Faz anos!
        Esperei o tempo todo! Quase todo dormindo!
    .morning =
        É de manhã! Eu amo de manhã!
        Bom dia! Hoje é o melhor dia até agora!
    .found =
        Eu que desenterrei! É tudo seu!
        Tesouro! Só mastiguei uma.
    .trick =
        Viu? Viu o que eu fiz?
        Truque novo! Mandei bem? Mandei bem!
    .broke =
        Sem moeda? Eu busco! Me arruma um emprego!
        Você sempre paga. Deixa que essa eu ganho!

# Any pet with no lines of its own: plain and friendly.
lines-any =
    .random =
        Bela vista daqui.
        Só estou de passagem.
        Lá, lá, lá…
    .user =
        Olá, { $user }!
        Tudo bem, { $user }?
    .night =
        { $time }. Ainda de pé?
        (bocejo)
    .pet =
        Oi, { $pet }!
        Lá vai { $pet }.
        E aí, { $pet }?
        Que bom te ver, { $pet }!
    .joined =
        Boas-vindas, { $pet }!
        Oba, companhia!
    .left =
        Tchau, { $pet }!
        Até mais, { $pet }.
    .pickup =
        Opa!
        Aonde vamos?
        Que alto!
        Com cuidado!
    .land =
        Ufa.
        Estou bem!
        Tum!
        Que pouso.

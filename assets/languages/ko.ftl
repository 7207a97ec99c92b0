### Perch in Korean. Model-written; corrections are welcome.

## The language. Each of these stays on one line.

language-name = 한국어
language-english-name = Korean
language-sample = 한국어펫
language-font-package = fonts-noto-cjk

## Counts and lengths of time

count-coins = { $count }코인
duration-seconds = { $seconds }초
duration-minutes = { $minutes }분
duration-hours = { $hours }시간
duration-hours-minutes = { $hours }시간 { $minutes }분
list-separator = { ", " }

## The menu of a pet, and the tray

menu-summon = 부르기
menu-feed = 밥 주기
menu-hide = 숨기기
menu-sit = 앉기
menu-lie-down = 엎드리기
menu-sleep = 잠자기
menu-floor-up = 바닥 올림
menu-floor-down = 바닥 내림
menu-job-left = { $job }: { $left } 남음
menu-play = 놀기
menu-this-pet = 이 펫
menu-snooze = 10분 뒤 다시 알림
menu-dismiss-reminder = 알림 닫기
menu-remind = 알림 설정
menu-add-pet = 펫 추가
menu-cat = 고양이
menu-go-to-room = 방으로 가기
menu-show-pets = 펫 표시
menu-hide-pets = 펫 숨기기
menu-with-hotkey = { $label } ({ $hotkey })
menu-do-not-disturb = 방해 금지
menu-mute = 음소거
menu-summon-pets = 모두 부르기
menu-click-through = 펫 클릭 통과
menu-open-panel = 패널 열기
menu-quit = 종료
menu-stop-working = 알바 그만두기
menu-work = 알바
menu-focus = 집중 모드
menu-focus-left = 집중 모드 ({ $left } 남음)
menu-focus-timed = { $count }분 집중 후 휴식
menu-focus-endless = 끌 때까지
menu-percent = { $percent }%
menu-rename = 이름 변경…
menu-make-home = 여기를 집으로 지정
menu-roam = 자유롭게 다니기
menu-stay = 여기서 기다리기
menu-size = 크기
menu-inspect = 살펴보기
menu-dismiss = 돌려보내기
menu-remind-in = { $count }분 뒤
menu-remind-stretch = 1시간마다 스트레칭
menu-remind-drink = 2시간마다 물 마시기
menu-add-meal = 밥 담기
menu-call-to-bed = 침대로 부르기
menu-move-back = 제자리에 놓기
menu-put-away = 치우기
menu-hold-out-food = 먹이 내밀기
menu-models = 모델
menu-first-model = 원래 모습
menu-throw-ball = 공 던지기
menu-put-out-box = 상자 꺼내기
menu-put-away-toy = { $toy } 치우기
menu-unwrap-toy = { $toy } 포장 풀기
menu-throw-toy = { $toy } 던지기
menu-put-out-toy = { $toy } 꺼내기
menu-dangle-toy = { $toy } 흔들기
menu-throw = 던지기
menu-trick = { $trick ->
    [wave] 개인기: 손 흔들기
    [spin] 개인기: 빙글 돌기
    [roll] 개인기: 구르기
    [flip] 개인기: 공중제비
   *[other] 개인기: { $trick }
}

## Tasks

menu-tasks = 작업 ({ $count })
menu-task = { $state }: { $name }
menu-tasks-choose = 지울 작업 선택
menu-tasks-more = 외 { $count }개
menu-tasks-clear-ended = 끝난 작업 모두 지우기
task-waiting = 확인 필요
task-failed = 실패
task-working = 진행 중
task-done = 완료

## Hints and notices

hint-menu =
    안녕하세요! 오늘부터 여기 살아요.
    저를 우클릭하면 메뉴가 나와요.
hint-menu-named =
    안녕하세요, { $name } 님! 오늘부터 여기 살아요.
    저를 우클릭하면 메뉴가 나와요.
hint-drag =
    저를 들어 올릴 수도 있어요.
    아무 데나 끌어다 놓아 보세요.
hint-feed =
    시간이 지나면 배가 고파져요.
    저를 우클릭하고 ‘밥 주기’를 고르세요.
hint-more-pets =
    친구가 있으면 좋겠어요. 저를 우클릭하고
    ‘펫 추가’를 고르세요.
notice-hidden =
    펫이 숨어 있어요.
    여기를 클릭하면 다시 나와요.
    나중에 부르려면 Perch를 다시 실행하세요.
notice-hidden-hotkey =
    펫이 숨어 있어요.
    여기를 클릭하면 다시 나와요.
    나중에는 { $hotkey } 키를 누르거나 Perch를 다시 실행하세요.
notice-no-pet =
    나와 있는 펫이 없어요.
    여기를 클릭하면 한 마리가 돌아와요.
    나중에 부르려면 Perch를 다시 실행하세요.
notice-unshowable = (이 글은 표시할 수 없어요.)
sheet-frames = { $count }프레임
sheet-frames-sampled = { $count }프레임, { $step }개마다 1개 표시

## Care

needs-hungry-sad = 배고프고 울적해요
needs-hungry-content = 배고프지만 괜찮아요
needs-hungry-happy = 배고프지만 행복해요
needs-peckish-sad = 출출하고 울적해요
needs-peckish-content = 출출하지만 괜찮아요
needs-peckish-happy = 출출하지만 행복해요
needs-fed-sad = 배부르지만 울적해요
needs-fed-content = 배부르고 편안해요
needs-fed-happy = 배부르고 행복해요
needs-no-pet = 돌볼 수 있는 펫이 아니거나 이미 떠났어요; `perch status`로 확인하세요
offers-refresh-off = 돌봄 패키지가 이 목록의 새로 고침을 꺼 두었어요
offers-refresh-limit = 오늘 한도인 { $count }회를 다 썼어요; 내일 다시 새로 고치세요
offers-refreshed = 새로 고쳤어요. 오늘 { $count }회 남았어요.
offers-not-now = { $name } 항목은 지금 목록에 없어요; `perch { $list } --refresh` 명령으로 새로 뽑으세요
offers-unknown = 목록에 "{ $typed }" 항목이 없어요; { $remedy }
shop-care-off = 돌봄이 꺼져 있어요; `perch set care true`로 켜세요
shop-none = 이 호스트에는 상점과 알바가 없어요
shop-is-sold-out = { $item } 상품은 품절이에요; `perch shop --refresh`로 재입고하세요
shop-too-dear = { $item } 가격은 { $count }코인인데 { $purse }코인밖에 없어요; `perch jobs`에서 더 버는 방법을 확인하세요
shop-bought = { $item } 구매에 { $count }코인을 썼어요; { $purse }코인 남았어요.
shop-too-dear-to-use = { $item } 사용에 { $count }코인이 드는데 { $purse }코인밖에 없어요; `perch jobs`에서 더 버는 방법을 확인하세요
shop-refused = { $name }에게 { $item } 아이템을 줬지만 받지 않아서 그대로 남아 있어요
shop-used = { $name }에게 { $item } 아이템을 줬어요: 포만감 { $fullness }, 기분 { $mood }, 친밀도 { $affinity }.
shop-pet-full = { $name }의 배가 꽉 찼어요; 나중에 다시 주세요
plea-broke = 밥 살 코인이 없어요! 제가 벌어 올까요?
plea-broke-remedy = 저를 우클릭하고 ‘알바’를 고르세요.
plea-full = 고맙지만 배불러요.
shop-no-food = 집에도 상점에도 먹을 게 없어요; `perch shop --refresh`로 새로 뽑으세요
shop-not-owned = "{ $typed }" 아이템이 없어요; `perch shop`에서 가진 것과 살 수 있는 것을 확인하세요
shop-not-owned-but = "{ $typed }" 아이템이 없어요; 혹시 "{ $id }" 아닌가요?
work-already = { $name }의 { $job } 알바가 아직 { $left } 남았어요; 기다리거나 `perch work --cancel`을 실행하세요
work-began = { $name }, { $length } 동안 { $job } 알바를 해요.
work-farewell = { $job } 알바 다녀올게요.
work-no-job = { $name }에게는 하고 있는 알바가 없어요; `perch jobs`에서 누가 일하는지 확인하세요
work-stopped = { $name }, { $job } 알바를 그만뒀어요.
work-done = { $job }: 끝!
work-paid = { $line } (+{ $count }코인)
work-mood-risk = 기분 { $change } (확률 { $percent }%)

## Reminders

stock-reminder-stretch = 일어나서 스트레칭할 시간이에요.
stock-reminder-drink = 물 한 잔 마실 시간이에요.
stock-reminder-time-up = { $count }분이 지났어요.
stock-reminder-break = 수고했어요! { $count }분 쉬어요.
stock-reminder-break-over = 쉬는 시간이 끝났어요.
late-today = { $text } ({ $time }에 예정됐던 알림)
late-since = { $text } ({ $month } { $day }일 { $time }에 예정됐던 알림)
late-month = { $month ->
    [Jan] 1월
    [Feb] 2월
    [Mar] 3월
    [Apr] 4월
    [May] 5월
    [Jun] 6월
    [Jul] 7월
    [Aug] 8월
    [Sep] 9월
    [Oct] 10월
    [Nov] 11월
   *[Dec] 12월
}
due-held-back = 보류 중
due-in = { $length } 뒤
due-on = { $year }-{ $month }-{ $day } { $time }
bubble-reminder-footer = 클릭: 닫기 · 우클릭: 다시 알림

## A pet's speech and character

said-theme-dark = 다크
said-theme-light = 라이트
character-playful = 장난꾸러기
character-serious = 진지함
character-bold = 대담함
character-shy = 수줍음
character-sociable = 붙임성 좋음
character-aloof = 도도함
character-lazy = 게으름
character-tireless = 기운 넘침
character-even = 무던함
character-list = { $first }, { $last }
variant-undoes-itself = { $pack }: { $field } 항목이 자기 조건({ $condition })을 자꾸 깨뜨려서 꺼 두었어요; 스스로 바꿀 수 없는 조건을 지정하세요

## Why a state cannot come next, in the inspector

ruled-out-not-after = { $state } 다음에는 불가
ruled-out-no-weight = 신호나 요청이 있을 때만
ruled-out-condition = { $condition } 필요
ruled-out-cooling = { $seconds }초 대기 중
ruled-out-aloft = 발판 필요
ruled-out-unsettled = { $seconds }초간 안정 필요
ruled-out-typing = 걷는 상태인데 사용자가 입력 중
ruled-out-never-roams = 걷는 상태인데 시켜야만 걷는 팩
ruled-out-must-stay = 걷는 상태인데 펫이 기다리는 중
ruled-out-character = 다른 성격 필요
instinct-bat = 툭툭 칠 장난감과 기운 필요
instinct-stalk = 매달린 장난감과 기운 필요
instinct-push = 상자 필요
instinct-sit-in = 빈 상자 필요
instinct-tag-along = 조금 떨어져 있는 친구 필요
instinct-tag = 쫓아갈 친구와 기운 필요
instinct-nuzzle = 가까이 있는 단짝 필요
instinct-make-room = 같은 자리에 다른 펫이 있어야 함
instinct-dash = 넉넉한 기운과 공간 필요
instinct-explore = 올라갈 높은 곳 필요
instinct-lounge = 좋아하는 자리로 가는 길 필요
instinct-bedtime = 졸리거나 자는 친구가 있어야 함
instinct-nap = 걸을 수 없을 때 졸려야 함
instinct-yawn = 기운이 더 적어야 함
instinct-groom = 한가한 틈 필요
instinct-welcome = 사용자가 자리에 있어야 함
instinct-bask = 오후에만, 하루 한 번
instinct-treasure = 친밀도 50 필요, 하루 한 번
instinct-trick = 더 높은 친밀도 필요

## The lines that the inspector draws over the world

gizmo-ledge = 발판
gizmo-collider = 충돌체
gizmo-velocity = 속도
gizmo-way = 예정 경로

## Windows

name-dialog-title = { $name } 이름 변경
name-dialog-question = 새 이름을 뭐로 할까요?
name-dialog-accept = 변경
name-dialog-cancel = 취소
host-pets-awaited = 펫이 아직 오는 중이에요.
host-back-to-desktop = 바탕 화면으로 복귀
host-room-title = Perch 방
host-room-hint =
    천천히 문질러 쓰다듬기 · 목덜미를 끌어 옮기기 · 장난감을 튕겨 던지기 · 우클릭: 메뉴
    드래그: 둘러보기, 가구 옮기기 · 휠: 확대/축소 · WASD: 이동 · C: 회전/걷기 · F1: 패널
host-mirror-hint = 헤드셋에 보이는 화면이에요 · F1: 패널과 모델
host-window-title = Perch 펫
host-window-hint = F1: 패널
host-not-running = Perch가 실행 중이 아니에요.
host-would-not-open = { $command ->
    [room] 방 창을 열지 못했어요. 터미널에서 "perch room"을 실행해 이유를 확인하세요.
    [rename] 이름 변경 창을 열지 못했어요. 터미널에서 "perch rename"을 실행해 이유를 확인하세요.
   *[panel] 패널 창을 열지 못했어요. 터미널에서 "perch panel"을 실행해 이유를 확인하세요.
}

## Saving

save-trouble = 제 저장 파일에 문제가 생겼어요. 자세한 내용은 Perch 로그에 있어요.
save-change-unsaved = { $error }; 변경 사항은 지금 적용되지만, 문제를 고치기 전에 Perch가 종료되면 사라져요
save-pets-unsaved = 펫을 저장하지 못했어요: { $error }
save-left-alone = { $why }. 그래서 파일을 그대로 두고 아무것도 저장하지 않아요
save-unreadable = { $path } 파일을 읽을 수 없어요({ $error })
save-too-new = { $path } 파일은 더 새로운 Perch에서 만들었어요(저장 버전 { $version })
save-taken-over = { $path } 파일을 다른 Perch가 넘겨받았어요
save-stuck = { $path } 파일이 손상됐는데({ $why }) 따로 옮겨 둘 수 없어요({ $error })
save-backup-foreign = { $path } 파일이 없거나 손상됐고, 백업인 { $why }

## The panel: its tabs

tab-room = 방
tab-pets = 펫
tab-care = 돌봄
tab-poses = 포즈
tab-looks = 외형
tab-reminders = 알림
tab-library = 라이브러리
tab-create = 만들기
tab-prompts = AI 프롬프트
tab-settings = 설정
tab-inspector = 인스펙터
tab-key = 키: { $key }

## The panel: what its pages share

panel-close = 닫기
panel-pet = 펫
panel-set-name = { $key } 설정
plot-now = 지금
plot-ago = { $unit ->
    [d] -{ $ago }일
   *[s] -{ $ago }초
}
panel-replace = 교체
notice-make-pet = 펫으로 만들기
panel-open-folder = 폴더 열기
hotkey-clear-name = { $name } 지우기
hotkey-none = 단축키 없음
hotkey-press = 키를 누르세요…
hotkey-set = 단축키 지정
hotkey-hint = 클릭한 뒤 { $example } 같은 조합을 누르세요. Esc를 누르면 취소돼요.

## The panel: installing and uninstalling

notice-orphan = { $pack } 팩은 이 팩 없이 실행할 수 없어요
notice-remark = { $remark }.
notice-uninstalled = { $id } 팩을 제거했어요.
notice-installing = 설치 중…
notice-installed = { $name } 팩을 설치했어요.
notice-already-installed = "{ $id }" 팩은 이미 설치돼 있어요.
notice-only-drawings = 완성된 팩이 아니라 그림이에요.

## The Pets page

household-empty-hint = 라이브러리의 팩마다 숫자가 있어요. 숫자를 올리면 펫이 찾아와요.
household-no-host-hint = Perch가 다시 켜지면 패널에 펫이 바로 나타나요.
household-empty = 나와 있는 펫이 없어요
household-open-library = 라이브러리 열기
household-no-host = Perch가 실행 중이 아니에요
household-start = Perch 시작
household-add = 펫 추가
household-throw = 공 던지기
household-summon = 부르기
household-show-all = 펫 표시
household-hide-all = 펫 숨기기
household-to-room = 방 열기
household-to-window = 창 열기
household-to-desktop = 바탕 화면으로 복귀
household-picture-name = { $pet }의 그림
household-energy = 기운
household-name-field = { $pet }의 이름
panel-name-hint = 펫 이름
household-hidden = 숨김
household-working = { $job } 알바 중
household-in-focus = 집중 모드 중
household-tired = 피곤함
household-rested = 쌩쌩함
household-no-friends = 아직 친구 없음
household-getting-to-know = 친해지는 중: { $name }
household-friends = 친구: { $names }

## The buttons on a pet's card. Seven share one narrow row, so keep them short. Each -name is for screen readers.

household-feed = 밥
household-feed-name = { $pet } 밥 주기
household-call = 호출
household-call-name = { $pet } 호출
household-stay = 대기
household-stay-name = { $pet } 대기
household-focus = 집중
household-focus-name = { $pet } 집중
household-show = 표시
household-show-name = { $pet } 표시
household-hide = 숨김
household-hide-name = { $pet } 숨김
household-dismiss = 보내기
household-dismiss-name = { $pet } 돌려보내기
household-inspect = 살펴보기
household-inspect-name = { $pet } 살펴보기

## The Poses page

poses-focus = 집중 모드
poses-focus-help = 펫이 제자리에서 함께 타자를 쳐요. 키를 누른 시각만 읽어요.
poses-key-speed = 타자 속도
poses-key-speed-help = 집중 모드에서 키 입력 간격을 말풍선으로 보여 줘요.
poses-in-library = 라이브러리의 포즈
poses-in-menu = 메뉴에 있는 포즈
poses-no-hotkeys = 여기서는 단축키를 쓸 수 없어요. { $why }
poses-hotkeys-on-desktop = 단축키는 펫이 바탕 화면에 있을 때만 작동해요.
poses-missing = { $pack } 팩의 포즈가 없거나 손상됐어요.
poses-from = { $name } · 출처: { $pack }
poses-play = 재생
poses-play-name = { $name } 재생
poses-hotkey-name = { $name } 단축키
poses-enable-name = { $name } 사용
poses-remove = 삭제
poses-remove-name = { $name } 삭제
poses-none = 아직 없어요. 라이브러리에 창작마당 포즈 패키지를 설치하면 어느 펫이든 배울 수 있어요.
poses-added = 추가됨
poses-add = 추가
poses-add-name = { $pack } 추가

## The Reminders page

reminders-new = 새 알림
reminders-say = 할 말
reminders-text-name = 알림 내용
reminders-text-hint = 예: 차가 다 우러났어요
reminders-kind = 종류
reminders-timer = 타이머
reminders-once = 한 번
reminders-interval = 반복
reminders-weekly = 매일·매주
reminders-in = 얼마 뒤
reminders-at = 시각
reminders-every = 간격
reminders-days = 요일
reminders-timer-hint = 예: 10m 또는 1h30m
reminders-once-hint = 예: 14:30 또는 2027-01-31 09:00
reminders-interval-hint = 예: 45m
reminders-weekly-hint = 예: 09:00
reminders-days-hint = day 또는 weekday, mon,fri 등
reminders-days-name = 알림 요일
reminders-time-name = 알림 시간
reminders-pose = 포즈
reminders-no-pose = 없음
reminders-pose-name = 알림 포즈
reminders-silent = 무음
reminders-silent-name = 무음 알림
reminders-sound = 소리
reminders-sound-name = 알림 소리
reminders-sound-hint = 기본 알림음 또는 WAV 파일 경로
reminders-set = 알림 설정
reminders-quiet = 조용한 모드
reminders-quiet-now = 조용한 모드 켜짐
reminders-coming-up = 예정된 알림
reminders-none = 설정된 알림이 없어요. 놓친 알림은 돌아왔을 때 한 번 보여 드려요.
reminders-detail-pose = 포즈 { $pose }
reminders-detail-silent = 무음
reminders-detail-pack = 출처: { $pack }
reminders-cancel = 취소
reminders-cancel-name = { $id }번 알림 취소

## The Create page

create-new = 새 펫
create-drop = 여기에 그림을 끌어다 놓으세요
create-drop-help = 프레임, 프레임 폴더, 스프라이트 시트, GIF 모두 돼요. 용도는 이름을 보고 알아내요.
create-no-drawings = 그림이 없으면 덧칠해서 쓸 파란 고양이를 드려요.
create-check-guesses = 아래 추측이 맞는지 확인하고 이름을 지어 만드세요. 원본 파일은 그대로 남아요.
create-choose-files = 파일 선택…
create-choose-folder = 폴더 선택…
create-path-name = 그림 경로
create-path-hint = 또는 경로 입력
create-start-over = 다시 시작
create-name-field = 새 펫의 이름
create-from-drawings = 펫 만들기
create-from-starter = 기본 그림으로 만들기
create-working = 만드는 중…
create-made = { $name } 완성! 폴더 속 그림에 덧칠하면 바로 바뀌어요.
create-own = 내가 만든 펫
create-own-none = 만든 펫은 여기서 열거나 내보낼 수 있어요. 다른 팩은 라이브러리의 상세 정보에서 내보내세요.
create-clips = 클립 { $count }개
create-open-name = { $pack } 열기
create-roles = 그림 묶음별 용도
create-background = 배경 투명하게 만들기
create-background-help = { $colour } 단색 배경에 그려져 있어서 그대로 두면 네모나게 보여요.
create-background-name = 배경 제거
create-no-walk = 걷는 그림이 없어서 펫이 미끄러지듯 움직여요.
create-unnamed = 이름 없음
create-role-name = { $label }의 용도: { $role }
create-frames = { $count }프레임 · { $width } × { $height } px

## The dialog that exports a pack

exporter-open = 내보내기…
exporter-title = { $name } 내보내기
exporter-help = zip 파일 하나가 돼요. 누구나 자기 Perch에 끌어다 놓으면 쓸 수 있어요.
exporter-path-name = 내보낼 위치
exporter-path-hint = 저장할 위치
exporter-exists = 이미 있는 파일이에요. 기존 파일은 휴지통으로 옮겨져요.
exporter-export = 내보내기
exporter-choose = 위치 선택…
exporter-cancel = 취소
exporter-working = 내보내는 중…
exporter-done = { $path }에 내보냈어요.

## The AI prompts page

prompts-guide = AI 에셋 가이드
prompts-help = 이미지 생성기에 캐릭터나 그림체를 보여 주는 그림을 먼저 넣은 다음, 이 프롬프트를 입력하세요.
prompts-language = 언어
prompts-copy = 복사
prompts-copied = { $name } 프롬프트를 복사했어요.
prompts-other-language = 그 언어로는 없어서 { $language } 버전을 보여 드려요.

## The Settings page

panel-settings-title = 변경 사항은 바로 적용돼요
panel-settings-open-file = settings.ron 열기
panel-settings-example = 예: { $example }
panel-settings-any-monitor = 모두
panel-agents-title = 코딩 에이전트: 진행 중, 확인 필요, 완료 상태를 펫이 알려 줘요
panel-agents-outdated = 훅이 불완전하거나 다른 Perch를 실행해요. 이 항목을 켜면 고쳐져요.
panel-agents-adds-hooks = { $path }에 훅을 추가해요
panel-agents-connect-name = { $agent } 연결

## The Room page

studio-models = 모델
studio-original = 원래 모습으로 복원
studio-reading = 라이브러리 읽는 중…
studio-model-name = { $pack } 모델
studio-clips = 클립
studio-clip = 클립
studio-live = 평소대로
studio-play = 재생
studio-hold = 멈춤
studio-frame = 프레임
studio-skeleton = 뼈대
studio-skeleton-name = 뼈대 표시
studio-zones = 터치 영역
studio-zones-name = 터치 영역 표시
studio-zone = { $zone ->
    [scruff] 목덜미
    [head] 머리
    [back] 등
    [chin] 턱
   *[tailBase] 꼬리 뿌리
}

## The Care page

care-page-stats = 컨디션
care-page-history = 최근 며칠
care-page-jobs = 알바
care-page-shop = 상점
care-page-inventory = 보관함
care-page-feed = 밥 주기
care-page-fullness = 포만감
care-page-mood = 기분
care-page-affinity = 친밀도
care-page-plot = { $count }일간의 수치
care-page-working = { $job } 알바 중, { $time } 남음
care-page-job-done = 진행률
care-page-stop-working = 알바 그만두기
care-page-other-jobs = 다른 알바 (오늘 { $count }회 남음)
care-page-start = 시작
care-page-start-job = { $id } 시작
care-page-restock = 재입고 (오늘 { $count }회 남음)
care-page-sold-out = 품절
care-page-stock = { $count }개 남음
care-page-buy = 구매 · { $price }
care-page-buy-item = { $id } 구매
care-page-nothing-owned = 산 물건은 펫에게 줄 때까지 여기에 보관돼요.
care-page-give = 주기
care-page-give-item = { $id } 주기
care-page-owned = { $count }개 보유
care-page-item-kind = { $rarity ->
   *[common] 일반
    [uncommon] 고급
    [rare] 희귀
    [epic] 에픽
} { $category ->
   *[food] 음식
    [gift] 선물
    [collectible] 수집품
}

## The Looks page

looks-pet = 펫
looks-colours = 색상
looks-model-coats = 3D 모델은 털옷으로 색을 바꿔요. 라이브러리에 여러 가지가 있어요.
looks-flags = 플래그
looks-scenes = 장면
looks-variants = 조건이 맞는 첫 번째 변형을 보여 줘요:
looks-variant = { $number }. { $name }, 조건: { $condition }
looks-coat-snow = 눈송이
looks-coat-smoke = 잿빛
looks-coat-midnight = 한밤
looks-coat-cocoa = 코코아
looks-coat-ginger = 치즈
looks-coat-honey = 꿀
looks-coat-mint = 민트
looks-coat-sky = 하늘
looks-coat-lilac = 라일락
looks-coat-rose = 장미
looks-swaps-help = 가장 많이 쓰인 색이에요. 오른쪽 견본을 클릭하거나 바꿀 색을 입력하세요.
looks-tolerance = 허용 범위
looks-tolerance-help = 바꾸는 색과 이만큼 가까운 색도 명암을 유지한 채 함께 바뀌어요.
looks-set-tolerance = 허용 범위 설정
looks-own-colours = 원래 색으로 복원
looks-hue = 색조
looks-set-hue = 색조 설정
looks-becomes = →
looks-pick-colour = { $colour } 대신 쓸 색 선택
looks-type-colour = { $colour } 대신 쓸 색
looks-unset = 해제
looks-unset-flag = { $name } 해제
looks-flag-value = { $name } 값
looks-new-flag-hint = 새 플래그(예: muddy 또는 level=3)
looks-new-flag = 새 플래그
looks-no-scene = 꺼내 놓은 장면이 없어요.
looks-add-furniture = 밥그릇과 침대 꺼내기
looks-put-away = 치우기
looks-put-away-piece = { $id } 치우기
looks-show = 표시
looks-show-piece = { $id } 표시
looks-hide = 숨기기
looks-hide-piece = { $id } 숨기기
looks-click = 클릭
looks-click-piece = { $id } 클릭

## The Library page

library-search-hint = 검색 (F)
library-search = 검색
library-order = 정렬
library-order-by = 정렬 기준
library-group = 그룹
library-group-by = 그룹 기준
library-open-installer = 설치…
library-find-more = 펫 더 찾기…
library-open-packs-folder = 라이브러리 폴더 열기
library-reading = 라이브러리 읽는 중…
library-reading-hint = 팩이 많으면 몇 초 걸려요.
library-no-match = 일치하는 팩이 없어요
library-no-match-hint = 이름, ID, 제작자, 형식, 설명에서 검색해요.
library-clear-search = 검색어 지우기
library-sources = 펫을 더 구할 수 있는 곳
library-sources-help = 내려받아서 이 창에 끌어다 놓으세요. 모두 외부 사이트이며 각자의 약관이 적용돼요.
library-close = 닫기
library-order-name = 이름
library-order-author = 제작자
library-order-in-use = 많이 쓰는 순
library-group-none = 없음
library-group-origin = 출처
library-group-format = 형식
library-heading-broken = 손상됨
library-heading-all = 모든 팩
library-heading-unknown = 알 수 없는 형식
library-heading-in-place = 원래 위치에서 실행
library-heading-built-in = 기본 제공
library-heading-installed = 설치됨
library-installer = 팩 설치
library-installer-help = 폴더, 압축 파일, GIF, Aseprite 파일, 3D 모델을 설치할 수 있어요. 이 창에 끌어다 놓아도 돼요.
library-choose-files = 파일 선택…
library-choose-folder = 폴더 선택…
library-path = 경로
library-path-hint = 또는 경로 입력
library-install = 설치
library-cancel = 취소

## A pack's card in the library

library-details-of = { $id } 상세 정보
library-format-unknown = 알 수 없음
library-problems = 문제 { $count }개
library-art-by = 그림: { $artist }
library-no-prompts = AI 프롬프트 없음
library-prompts = AI 프롬프트
library-prompts-of = { $id }의 AI 프롬프트
library-import-care = 돌봄 가져오기
library-import-pack = { $id } 가져오기
library-in-shop = 상점에 있음
library-add-pose = 펫에 추가…
library-add-pose-to = { $id } 포즈를 추가할 펫
library-pose-added = { $pet }의 포즈 메뉴에 { $pose } 포즈가 있어요.
library-use-room = 방으로 사용
library-use-room-pack = { $id } 팩을 방으로 사용
library-put-away = 치우기
library-put-away-pack = { $id } 치우기
library-put-out = 꺼내기
library-put-out-pack = { $id } 꺼내기
library-more = { $id } 늘리기
library-fewer = { $id } 줄이기
library-how-many = 나와 있는 수

## A pack's details in the library

library-about-id = ID
library-about-title = 제목
library-about-author = 제작자
library-about-artist = 그림
library-about-licence = 라이선스
library-about-private = 개인용
library-about-version = 버전
library-about-format = 형식
library-about-where = 위치
library-about-yes = 예
library-edit-lines = 대사 편집
library-open-folder = 폴더 열기
library-uninstall = 제거…
library-confirm-uninstall = 파일 삭제
library-error = 오류
library-warning = 경고
library-clips = 클립
library-play = 재생
library-hold = 멈춤
library-frame = 프레임
library-frame-facts = 프레임 { $number }/{ $total } · { $milliseconds } ms · { $width } × { $height } px
library-correct-model = 모델 보정
library-correct-help = 변경 사항은 위 화면과 펫에 바로 반영돼요. 오른쪽으로 걸어야 정상이에요.
library-turn = 회전
library-turn-none = 그대로
library-turn-left = 왼쪽
library-turn-round = 반 바퀴
library-turn-right = 오른쪽
library-no-animation = 없음
library-model-parts = 표시할 부분

## The Inspector page

inspector-behaviour = 행동
inspector-entities = 엔티티
inspector-systems = 시스템
inspector-show-lines = 선 표시
inspector-draw-over = 월드 위에 그리기
inspector-draw-over-help = 실제 바탕 화면이나 방 위에 그리는 선:
inspector-resume = 재개
inspector-pause = 일시 정지
inspector-step = 한 단계
inspector-line = 대사
inspector-line-hint = 말할 대사
inspector-say = 말하기
inspector-fire-topic = 화제 던지기
inspector-topic = 화제
inspector-size = 크기
inspector-energy = 기운
inspector-playful = 장난기
inspector-bold = 대담함
inspector-sociable = 붙임성
inspector-lazy = 게으름
inspector-set = { $key } 설정
inspector-no-pets = 나와 있는 펫이 없어요
inspector-no-pets-hint = 나머지는 엔티티 탭에 있어요.
inspector-hands-on = 직접 조작
inspector-room = 위에서 본 방
inspector-desktop = 바탕 화면
inspector-states = 상태 (클릭하면 강제 전환)
inspector-now = 현재
inspector-next = 다음 상태 후보
inspector-timeline = 타임라인
inspector-on-map = 지도 위의 { $id }
inspector-map-ledge = 발판
inspector-map-no-headroom = 위 공간 부족
inspector-map-collider = 충돌체
inspector-map-jump = 예정된 점프
inspector-any-state = 모두
inspector-force-state = { $name } 강제 전환
inspector-other-states = 기타
inspector-none = 없음
inspector-state-open = { $state }, 끝날 때까지
inspector-state-timed = { $state }, { $seconds }초 남음
inspector-no-fallback = 필요 없음
inspector-pixels-a-second = { $x }, { $y } px/s
inspector-row-pet = 펫
inspector-row-state = 상태
inspector-row-because-of = 이유
inspector-row-clip = 클립
inspector-row-fallback = 대체 클립
inspector-row-position = 위치
inspector-row-velocity = 속도
inspector-row-stands-on = 딛고 있는 곳
inspector-row-bubble = 말풍선
inspector-row-facts = 팩트
inspector-row-care = 돌봄
inspector-row-character = 성격
inspector-row-friends = 친구
inspector-pet-of-pack = { $id } ({ $pack } 팩)
inspector-clip-frame = { $clip }, 프레임 { $number }/{ $total }
inspector-care = 포만감 { $fullness }, 기분 { $mood }, 친밀도 { $affinity }
inspector-character = { $traits }, 기운 { $energy }
inspector-why-not = 다른 상태가 안 되는 이유
inspector-ruled-out = { $names } 제외 ({ $reason })
inspector-said = “{ $what }”
inspector-event = 이벤트: { $what }
inspector-event-kind = { $kind ->
    [added] 추가됨
    [removed] 삭제됨
    [stroked] 쓰다듬음
    [bought] 구매함
    [used] 사용함
    [work_began] 알바 시작
    [work_ended] 알바 끝
    [work_cancelled] 알바 취소
    [reminded] 알림
    [hidden] 숨김
    [shown] 표시됨
    [fetched] 물어 옴
    [task] 작업
   *[other] { $kind }
}
inspector-entity-list = 엔티티 ({ $count })
inspector-search-entities = 엔티티 검색
inspector-search = 검색
inspector-entity = 엔티티
inspector-entity-named = { $name } 엔티티
inspector-nothing-chosen = 선택한 항목이 없어요
inspector-nothing-chosen-hint = 목록에서 엔티티를 고르세요.
inspector-no-entity = 일치하는 엔티티가 없어요.
inspector-kind-pets = 펫
inspector-kind-toys = 장난감
inspector-kind-pieces = 소품과 가구
inspector-kind-world = 월드
inspector-kind-away = 부재중
inspector-filter = 컴포넌트 필터
inspector-filter-hint = 컴포넌트나 필드로 필터링(예: velocity)
inspector-no-component = 일치하는 항목이 없어요.
inspector-fields-of = { $name }의 필드
inspector-edit = { $name } 편집
inspector-range = { $least }~{ $most }
inspector-plot = 그래프
inspector-plot-value = { $name } 그래프 그리기
inspector-value-gone = 지금은 없음
inspector-plot-of = { $name } 그래프, 샘플 { $count }개
inspector-set-costs = 시스템 세트별 업데이트당 마이크로초
inspector-wakes = 러너가 깨어나는 이유
inspector-last-seconds = 최근 { $count }초 동안
inspector-profile-help = 이 패널이 조회할 때도 업데이트가 한 번씩 일어나요. 닫혀 있는 동안에는 측정하지 않아요.
inspector-start-again = 다시 시작
inspector-last-wake = 최근: { $cause }
inspector-no-wake = 최근: 아직 없음
inspector-cost = 초당 { $rate }회, 회당 { $micros } µs, 코어의 { $percent }%
inspector-updates = 업데이트
inspector-composing = 합성

## VR

vr-back = ‹ 뒤로
vr-page = { $number }/{ $total }쪽 ›
vr-action-set = 펫
vr-action-hand = 손
vr-action-point = 가리키기
vr-action-grip = 집기
vr-action-select = 선택
vr-action-menu = 메뉴
vr-action-purr = 골골송
vr-no-loader = VR에는 OpenXR 로더가 필요해요; 설치하세요(Debian, Ubuntu: apt install libopenxr-loader1)
vr-no-runtime = 응답하는 OpenXR 런타임이 없어요; SteamVR, Monado, WiVRn 중 하나를 실행하고 활성 런타임으로 지정하세요
vr-no-headset = OpenXR 런타임이 헤드셋을 찾지 못했어요; 헤드셋을 연결하고 전원을 켜세요
vr-no-vulkan = OpenXR 런타임이 Vulkan으로 그릴 수 없어요({ $cause }); 런타임과 GPU 드라이버를 업데이트하세요
vr-no-overlay = 이 OpenXR 런타임에는 오버레이(XR_EXTX_overlay; Monado와 WiVRn은 지원, SteamVR은 미지원)가 없어서 펫이 실행 중인 프로그램을 대신하게 돼요. 그래도 괜찮다면 `perch room --xr`을 실행하세요
vr-would-not-start = 헤드셋을 시작하지 못했어요({ $cause }); 런타임을 재시작하고 다시 시도하세요
vr-lost = OpenXR 런타임 연결이 끊겼어요({ $cause }); 펫은 저장됐어요. 런타임을 다시 시작한 뒤 `perch room --xr`을 실행하세요
vr-refused = 세션을 거부함
vr-shutting-down = 종료 중

## Replies to commands. What is between backticks is typed, and stays as it is

command-watch-needs-socket = 이벤트는 소켓으로만 지켜볼 수 있어요
command-no-library = 이 호스트에는 펫을 가져올 라이브러리가 없어요
command-care-failed = 돌봄 정보를 갱신할 수 없어요: { $error }
command-no-display = 이 호스트에는 디스플레이가 없어요; 디스플레이가 있는 곳에서 `perch panel`을 실행하세요
command-no-windows = 이 호스트는 창을 열지 않아요; `perch { $command }` 명령을 실행하세요
command-pet-left = 펫이 방금 떠났어요; `perch status`로 확인하세요
command-no-such-pet = 여기에는 "{ $name }" 펫이 없어요; { $remedy }
command-no-pets = 펫이 없어요; `perch add cat`으로 추가하세요
command-is-a-toy = { $toy } 항목은 장난감이에요; 펫을 지정하세요
command-all-hidden = 펫이 모두 숨어 있어요; `perch show`로 불러내세요
command-takes-no-clicks = 클릭할 수 없는 대상이에요; 소품, 핫스폿, 상호작용하는 액터 중에서 지정하세요

## Replies: adding and removing pets and toys

command-pack-gone = { $pack } 팩이 사라졌어요; `perch list`로 확인하세요
command-is-a-room = { $name } 팩은 방이에요; `perch set room { $id }` 명령으로 선택하세요
command-is-a-scene = { $name } 팩은 장면이라 하나만 꺼낼 수 있어요; 개수는 빼세요
command-too-many-pets = 지금 있는 { $present_count }마리에 { $count }마리를 더할 수 없어요. 한도는 { $limit_count }마리예요; 1~{ $most } 사이의 수를 쓰세요
command-bad-place = 위치가 숫자 한 쌍이 아니에요; 400,200처럼 입력하세요
command-last-good-version = 파일에 문제가 있어서 마지막 정상 버전으로 실행해요: { $cause }
command-two-notes = { $one }; { $other }
command-only-pets-change-packs = 팩은 펫만, 그것도 다른 펫으로만 바꿀 수 있어요; 장면이나 장난감은 `perch add`로 꺼내세요
command-part-of-room = { $piece } 항목은 방의 일부예요; 방의 팩에서 빼세요
command-remove-whom = 돌려보낼 펫 하나를 지정하거나 전체를 지정하세요
command-several-pets = "{ $name }"에 해당하는 펫이 여럿이에요; ID로 하나를 지정하세요: { $ids }
command-not-a-toy = { $name } 항목은 장난감이 아니에요; { $example } 같은 장난감을 지정하거나 `perch add`로 꺼내세요
command-toy-dangles = 포인터에 매달아 쓰는 장난감이에요; `perch add`로 꺼내세요

## Replies: feeding

command-save-failing = 저장 파일을 쓸 수 없어서 아무것도 하지 않았어요; Perch 로그를 보고 문제를 고친 뒤 다시 시도하세요
command-bubble = { $clause }.
command-bubble-no-coins = { $clause }. 펫을 우클릭하고 ‘알바’를 고르세요.
command-holds-no-food = { $name } 항목은 밥을 먹지도 담지도 못해요; 펫이나 밥그릇을 지정하세요
command-bowl-full = { $name } 안이 가득 찼어요; 펫이 먹을 때까지 기다리세요
command-served = { $food } 나왔어요.
command-food-only-in-room = 먹이는 방에서만 내밀 수 있어요; `perch feed`를 쓰세요

## Replies: poses and hotkeys

command-no-such-state-or-clip = { $pack }에는 "{ $name }" 상태나 클립이 없어요; { $remedy }
command-pose-disabled = { $pose } 포즈가 꺼져 있어요; `perch poses enable { $state }` 명령을 실행하세요
command-no-such-state = { $prop }에는 "{ $name }" 상태가 없어요; { $remedy }
command-stand-in = 대신 { $state } 상태를 보여 줘요: { $cause }
command-no-such-pose = { $pack }의 메뉴에는 "{ $name }" 포즈가 없어요; { $remedy }
command-not-a-pose = { $pack } 팩은 포즈가 아니라 펫이에요; `perch add`로 불러내세요
command-not-a-humanoid = { $pack } 팩은 인간형 전용 동작이라 { $name }에게는 맞지 않아요; VRM 아바타나 Mixamo 캐릭터에게 주세요
command-has-pose-already = { $name }에게 이미 있는 포즈예요
command-too-many-poses = 펫 하나에 포즈를 { $count }개까지 줄 수 있어요; 먼저 하나를 삭제하세요
command-pose-added = { $name }에게 { $pose } 포즈가 생겼어요. 해 보려면: perch pose { $state }
command-pose-added-disabled = { $name }에게 { $pose } 포즈가 생겼어요. 켜려면: perch poses enable { $state }
command-own-pose = { $pose } 포즈는 펫에 원래 있던 것이라 끌 수만 있어요
command-ordinary-state = { $pose } 포즈는 펫의 기본 상태라 끌 수 없어요
command-hotkey-of-pose = { $hotkey } 키는 { $owner } 포즈의 단축키예요; 다른 키를 고르거나 그 단축키부터 바꾸세요
command-hotkey-of-hiding = { $hotkey } 키는 펫 숨기기 단축키예요; 다른 키를 고르거나 그 단축키부터 바꾸세요
command-no-hotkeys-here = 펫이 지금 있는 곳에서는 단축키가 작동하지 않아요; `perch doctor`로 확인하세요
command-hotkey-clash = { $hotkey } 키는 { $owner } 포즈의 단축키라서 { $pose } 포즈에는 다른 키가 필요해요
command-hotkey-clash-hiding = { $hotkey } 키는 펫 숨기기 단축키라서 { $pose } 포즈에는 다른 키가 필요해요
command-hotkey-taken = { $hotkey } 키는 다른 프로그램이 쓰고 있어요; 다른 단축키를 고르세요
command-hotkey-no-such-key = { $hotkey } 키는 이 키보드에 없어요; 다른 단축키를 고르세요

## Replies: speech and time

command-nothing-to-say = 할 말이 없어요; 내용을 입력하세요
command-unsaid-hidden = 펫이 숨어 있어서 말하지 않았어요
command-unsaid-quiet = 방해 금지가 켜져 있어서 펫이 말하지 않았어요
command-bad-length = { $seconds }초 동안 지속할 수는 없어요; 0보다 크고 { $most } 이하인 수를 쓰세요
command-no-such-topic = 그런 화제는 없어요; { $remedy }
command-no-lines = 이 펫에게는 "{ $topic }" 대사가 없어요
command-bad-time-scale = 시간을 { $scale }배속으로 돌릴 수 없어요; { $least }~{ $most } 사이로 지정하세요

## Replies: reminders

command-will-remind = { $when }에 알려 드릴게요.
command-reminder-set = { $id }번 알림을 설정했어요: { $when }.
command-reminder-no-text = 알려 드릴 내용이 없어요; 내용을 입력하세요
command-relative-path = { $path } 경로는 상대 경로예요; /로 시작하게 쓰세요
command-too-many-reminders = 알림이 한도인 { $count }개예요; 먼저 하나를 취소하세요
command-time-passed = 이미 지난 시각이에요; 더 나중 시각을 입력하세요
command-reminders-wait-no-pet = 알려 줄 펫이 없는 동안에는 알림이 보류돼요
command-reminders-wait-hidden = 펫이 숨어 있는 동안에는 알림이 보류돼요
command-reminders-wait-quiet = 방해 금지가 켜져 있는 동안에는 알림이 보류돼요
command-no-such-reminder = { $id }번 알림이 없어요; `perch remind`로 목록을 확인하세요
command-reminder-cancelled = 취소했어요: { $text }
command-no-reminder-showing = 표시 중인 알림이 없어요; `perch remind`로 예정된 알림을 확인하세요

## Replies: tasks and flags

command-bad-task-id = 작업 ID는 build처럼 1~{ $count }자의 한 줄이어야 해요
command-bad-progress = 진행률에 { $progress } 값은 쓸 수 없어요; 0~100 사이의 백분율을 쓰세요
command-too-many-tasks = 작업이 이미 { $count }개예요; 펫 메뉴에서 몇 개를 지우세요
command-bad-flag-name = 플래그 이름은 1~{ $count }자의 한 줄이어야 하고 !로 시작할 수 없어요
command-flag-reserved = { $name } 플래그는 Perch가 직접 관리해요; 다른 이름을 고르세요
command-bad-flag-value = 플래그에는 true, false, 숫자, 텍스트만 담을 수 있어요; 이 중 하나를 입력하세요
command-flag-too-long = 플래그에는 { $count }자까지 담을 수 있어요; 텍스트를 줄이세요
command-too-many-flags = 플래그가 한도인 { $count }개예요; 몇 개를 해제하세요

## Replies: settings. $key is the name of a setting as it is typed

command-adopted-one = { $name }의 요청으로 설정을 바꿨어요({ $key }: { $value }); `perch set`으로 변경할 수 있어요
command-adopted-two = { $name }의 요청으로 설정을 바꿨어요({ $key }: { $value }, { $key2 }: { $value2 }); `perch set`으로 변경할 수 있어요
command-adopted-three = { $name }의 요청으로 설정을 바꿨어요({ $key }: { $value }, { $key2 }: { $value2 }, { $key3 }: { $value3 }); `perch set`으로 변경할 수 있어요
command-setting-for-all = { $key } 설정은 모든 펫에 적용돼요; 펫은 지정하지 마세요
command-no-such-monitor = 그런 모니터가 연결돼 있지 않아서 펫이 다음 모니터를 모두 써요: { $monitors }
command-cannot-hear-keys = 펫이 제자리에 있긴 하지만 여기서는 키 입력을 들을 수 없어요; `perch doctor`로 확인하세요
command-coat-not-palette = 3D 모델에는 팔레트가 아니라 털옷을 써요; `perch model`로 목록을 확인하세요
command-only-a-pet-has = { $key } 설정은 펫에만 있어요; 펫을 지정하세요
command-homes-only-on-desktop = 집은 바탕 화면에만 정할 수 있어요; 먼저 방에서 나가세요
setting-unknown = "{ $key }" 설정은 없어요; { $remedy }
setting-bad-choice = { $key }에 "{ $value }" 값은 쓸 수 없어요; { $names } 중 하나를 쓰세요
setting-relative-folder = "{ $folder }" 경로는 상대 경로예요; / 또는 ~/로 시작하게 쓰세요
setting-bad-number = { $key }에 "{ $value }" 값은 쓸 수 없어요; { $low }~{ $high } 사이의 정수를 쓰세요
setting-bad-switch = { $key }에 "{ $value }" 값은 쓸 수 없어요; true 또는 false를 쓰세요

## The settings: the title and the help of each

setting-speed = 속도
setting-speed-help = 펫이 걷는 빠르기예요.
setting-activity = 활동량
setting-activity-help = 차분한 펫은 오래 쉬고 가끔만 걸어요. 활발한 펫은 늘 돌아다녀요.
setting-activity-calm = 차분
setting-activity-normal = 보통
setting-activity-lively = 활발
setting-instincts = 성격과 일과
setting-instincts-help = 펫이 낮잠을 자고, 뛰놀고, 친구와 장난감을 찾고, 반겨 줘요. 끄면 팩에 정해진 대로만 움직여요.
setting-give-way = 일할 때 비켜 주기
setting-give-way-help = 입력 중인 창에서는 펫이 비켜 주고, 바삐 움직이는 포인터는 통과시켜요.
setting-opacity = 불투명도
setting-opacity-help = 바탕 화면에서 펫이 얼마나 진하게 보일지 정해요.
setting-talkativeness = 말수
setting-talkativeness-help = 펫이 말하는 빈도예요. 0이면 시킨 말만 해요.
setting-text-size = 글자 크기
setting-text-size-help = 말풍선과 메뉴의 글자 크기예요.
setting-care = 돌봄
setting-care-help = 펫에게 배고픔과 기분이 생기고, 상점과 알바가 열려요.
setting-volume = 음량
setting-volume-help = 포즈, 아이템, 알림 소리의 크기예요.
setting-mute = 음소거
setting-mute-help = 소리가 나지 않아요.
setting-do-not-disturb = 방해 금지
setting-do-not-disturb-help = 말풍선과 소리가 꺼지고 알림은 보류돼요.
setting-quiet-hours = 방해 금지 시간
setting-quiet-hours-help = 매일 이 시간대에 방해 금지가 켜져요.
setting-hide-hotkey = 숨기기/표시 단축키
setting-hide-hotkey-help = 펫이 바탕 화면에 있으면 어느 프로그램에서나 작동해요.
setting-screen-comments = 화면 보고 한마디 하기
setting-screen-comments-help = 끄면 앱 이름과 창 제목을 아예 읽지 않아요.
setting-window-titles = 창 제목 언급
setting-window-titles-help = 펫이 활성 창의 제목을 말할 수 있어요. 제목은 기록하거나 저장하지 않아요.
setting-hide-for-fullscreen = 전체 화면일 때 숨기기
setting-hide-for-fullscreen-help = 게임이나 동영상이 꽉 채운 모니터에서는 펫이 조용히 숨어요.
setting-click-through = 펫 클릭 통과
setting-click-through-help = 펫이 마우스를 무시해요. 조작은 트레이나 명령줄에서 하세요.
setting-ride-windows = 움직이는 창 타기
setting-ride-windows-help = 끄면 발밑의 창을 옮길 때 펫이 떨어져요.
setting-monitor = 한 모니터만 사용
setting-monitor-help = 모니터 이름이나 번호, 또는 "any"를 입력하세요.
setting-room = 방
setting-room-help = 3D 방을 꾸미는 팩의 ID예요.
setting-theme = 테마
setting-theme-help = 메뉴와 패널의 색이에요: "system", "light", "dark" 중 하나.
setting-theme-system = 시스템
setting-theme-light = 라이트
setting-theme-dark = 다크
setting-scan-folders = 팩을 찾을 추가 폴더
setting-scan-folders-help = Steam 창작마당 폴더처럼 원래 위치에서 바로 읽을 폴더예요. 콜론으로 구분하세요.
setting-start-at-login = 로그인 시 시작
setting-start-at-login-help = 로그인하면 Perch가 시작돼요.
setting-breed-up-to = 번식 한도
setting-breed-up-to-help = 번식할 수 있는 펫은 이 수가 될 때까지 늘어나요. 0이면 늘어나지 않아요.
setting-eye-height = VR 눈높이
setting-eye-height-help = 헤드셋이 바닥 위치를 모를 때 쓰는, 눈에서 바닥까지의 거리예요.
setting-unit-percent = %
setting-unit-pixels = px
setting-unit-pets = 마리
setting-unit-centimetres = cm

## The file settings.ron. "It" is the file, whose name comes before

setting-file-unreadable = 읽을 수 없어요({ $error }); 파일과 권한을 확인하세요
setting-file-busy = 다른 Perch가 { $path } 파일을 계속 바꾸고 있어요; 다시 시도하세요
setting-file-damaged = { $path } 파일이 손상돼서 읽을 수 있는 내용만 살렸어요; 이전 파일은 { $copy }에 보관했어요
setting-file-no-value = { $key }의 값을 읽을 수 없어요; 따옴표를 확인하세요
setting-file-newer = 더 새로운 Perch의 파일이라 일부 설정이 적용되지 않을 수 있어요
setting-file-unknown-key = "{ $key }" 설정은 없어요; { $remedy }
setting-file-empty = 비어 있어요; 삭제하면 기본값으로 돌아가요
setting-file-not-a-map = 설정은 (key: value, key: value) 형태로 쓰세요
setting-file-syntax = { $line }행 { $column }열: { $cause }; 그 부분을 고치세요
setting-file-heading = Perch 설정이에요. 저장하면 바로 적용돼요.

## Folders, and starting at login

setting-no-home-folder = 홈 폴더가 없어요; PERCH_HOME에 Perch 파일을 둘 폴더를 지정하세요
setting-login-program = perch 프로그램
setting-login-no-home-folder = 시작 위치로 쓸 홈 폴더가 없어요
setting-login-registry = { $key } 키를 바꿀 수 없어요; 대신 시작프로그램 폴더에 perchw.exe 바로 가기를 넣으세요

## The control socket

socket-stopped = Perch가 응답하기 전에 멈췄어요; 다시 시도하세요
socket-not-running = Perch가 실행 중이 아니에요; `perch`로 시작하세요
socket-no-answer = Perch가 응답하지 않았어요({ $cause }); 아직 실행 중인가요?
socket-hung-up = 연결 끊김
socket-not-a-pet = 펫이 아니에요; `perch status`로 확인하세요
socket-no-folder = 소켓을 둘 폴더가 없어요
socket-taken = 다른 저장 파일을 쓰는 Perch가 그 소켓을 쓰고 있어요
socket-line-too-long = 한 줄이 한도인 64 KiB를 넘어요; 더 짧게 보내세요
socket-bad-line = { $error }; { $example }처럼 한 줄에 객체 하나씩 보내세요

## The inspector: why Perch woke

wake-frame = 한 단계 또는 새 프레임
wake-inspector = 이 패널의 조회
wake-cursor = 커서 확인
wake-deadline = { $set }에서 정한 기한
wake-command = { $name } 명령
wake-layout = 창 또는 모니터 변경
wake-desktop = 바탕 화면 소식
wake-keyboard = 키보드
wake-pointer = 포인터
wake-profile-failed = 프로파일링을 끝낼 수 없어요: { $error }

## The inspector: why a pet does what it does. Each follows "Because of"

because-chosen = 스스로 선택
because-ordered = 사용자의 지시
because-instinct = { $instinct } 본능
because-cue = { $cue } 신호

## The inspector: what is under a pet. Each follows "Stands on"

footing-floor = 바닥
footing-window = 창 { $id }
footing-furniture = 가구
footing-ceiling = 천장
footing-wall = 벽
footing-held = 없음: 들려 있음
footing-air = 없음: 공중에 있음

## The inspector: editing a value. $pointer is its path, such as /Care/mood

component-missing = 지금 { $name }에는 { $pointer } 항목이 없어요; `perch inspect`로 확인하세요
component-read-only = { $pointer } 값은 Perch가 계산하는 것이라 편집할 수 없어요
component-bad-whole = { $pointer }에 { $value } 값은 쓸 수 없어요; { $least }~{ $most } 사이의 정수를 쓰세요
component-bad-number = { $pointer }에 { $value } 값은 쓸 수 없어요; { $least }~{ $most } 사이의 수를 쓰세요
component-bad-switch = { $pointer }에 { $value } 값은 쓸 수 없어요; true 또는 false를 쓰세요
component-bad-choice = { $pointer }에 { $value } 값은 쓸 수 없어요; 쓸 수 있는 값: { $choices }
component-either = { $one } 또는 { $other }

## Opening a download

open-already = { $id } 팩은 이미 있어요. 바꾸려면 파일을 패널에 놓으세요.
open-many = 팩 { $number }개가 라이브러리에 들어왔어요. 메뉴에서 펫을 추가하세요.
open-care = { $name } 팩을 설치했어요. 내용은 패널의 상점에서 볼 수 있어요.
open-effect = { $name } 팩을 설치했어요. 다른 펫이 쓰는 효과예요.
open-pose = { $name } 포즈가 생겼어요.

## The language setting

setting-language = 언어
setting-language-help = 메뉴, 패널, 펫의 대사에 쓰는 언어예요.
setting-language-system = 시스템 언어
setting-language-no-font = { $language } (글꼴 없음)
setting-no-such-language = Perch에는 "{ $typed }" 언어가 없어요; 다음 중 하나를 쓰세요: { $codes }
perch-bad-language = "{ $code }" 값은 언어가 아니에요; "ja", "pt-BR", "zh-Hant" 같은 코드를 쓰세요
key-speed-prefix = 타자 속도{" "}

## Files

error-own-fault = { $error }; Perch 자체의 결함이니 제보해 주세요
file-cannot = { $verb ->
    [copy] { $path } 복사에 실패했어요: { $cause }
    [create] { $path } 생성에 실패했어요: { $cause }
    [draw] { $path } 그리기에 실패했어요: { $cause }
    [find] { $path } 위치를 찾을 수 없어요: { $cause }
    [keep-a-copy-of] { $path }의 사본을 보관할 수 없어요: { $cause }
    [lock] { $path } 잠금에 실패했어요: { $cause }
    [name] { $path }의 이름을 정할 수 없어요: { $cause }
    [open-a-socket-in] { $path }에 소켓을 열 수 없어요: { $cause }
    [read] { $path } 읽기에 실패했어요: { $cause }
    [remove] { $path } 삭제에 실패했어요: { $cause }
    [replace] { $path } 교체에 실패했어요: { $cause }
    [write] { $path }에 쓸 수 없어요: { $cause }
    [write-beside] { $path } 옆에 쓸 수 없어요: { $cause }
    [write-in] { $path } 안에 쓸 수 없어요: { $cause }
   *[use] { $path } 경로를 사용할 수 없어요: { $cause }
}
file-cannot-trash = { $path } 항목을 휴지통으로 옮길 수 없어요({ $cause }); 직접 다른 곳으로 옮기세요
file-exists = { $path } 파일이 이미 있어요; 다른 이름을 고르거나 --force를 붙여 덮어쓰세요
file-folder-exists = { $path } 폴더가 이미 있어요; 다른 이름을 고르거나 --force를 붙여 그 안에 쓰세요
file-earlier-in-trash = 이전 { $path } 항목은 휴지통에 있어요
file-replaced-in-trash = { $path }의 이전 파일 { $count }개를 휴지통의 { $name } 폴더로 옮겼어요
file-no-folder = { $path } 폴더가 없어요; 먼저 만드세요
file-link-away = 지금은 없는 { $path } 경로를 가리키는 링크예요
file-no-opener = 이것을 열 데스크톱 프로그램이 없어요
file-panicked = Perch가 처리하지 못했어요({ $cause }); 다른 방식으로 다시 저장하고, 이 문제를 제보해 주세요
file-wav-too-large = { $path } 항목은 8 MiB 이하의 파일이 아니에요; 짧은 WAV를 쓰세요
file-wav-unplayable = { $path } 파일을 재생할 수 없어요({ $error }); 16비트 WAV로 내보내세요
file-no-perchw = PERCH_HOME을 유지하려면 perchw.exe가 필요해요; perch.exe 옆에 두세요

## Remedies for an unknown name

suggest-nearest = 혹시 "{ $name }" 아닌가요?
suggest-none = 고를 수 있는 항목이 없어요
suggest-choices = 다음 중 하나를 쓰세요: { $names }

## Hotkeys

hotkey-unreadable = "{ $typed }" 값은 단축키가 아니에요; F6, Ctrl+Alt+K처럼 쓰거나 none을 쓰세요
hotkey-needed-for-typing = { $hotkey } 키는 글자 입력에 필요해요; Ctrl, Alt, Super 중 하나를 더하거나 F6 같은 키를 쓰세요
hotkey-in-portal = Perch의 { $hotkey }

## Why a desktop cannot do something

lack-xinput = 이 X 서버에는 XInput 2가 없어요.
lack-cursor = 이 컴포지터는 커서 바로 아래 창에만 커서 위치를 알려 줘요.
lack-shortcuts-portal = 단축키를 허용하는 GlobalShortcuts 포털이 없어요. 데스크톱 설정에서 `perch hide`, `perch show`, `perch pose NAME`에 키를 지정하세요.
lack-wayland-keys = Wayland는 다른 프로그램에서 누른 키를 알려 주지 않아요.
lack-over-fullscreen = 컴포지터가 펫을 전체 화면 창 뒤에 둬요.
lack-sway = sway가 응답하지 않아요. SWAYSOCK을 확인하고 Perch를 다시 시작하세요.
lack-hyprland = Hyprland가 응답하지 않아요. HYPRLAND_INSTANCE_SIGNATURE를 확인하고 Perch를 다시 시작하세요.
lack-niri = niri가 응답하지 않아요. NIRI_SOCKET을 확인하고 Perch를 다시 시작하세요.
lack-kwin = KWin이 Perch의 스크립트를 실행하지 않았어요. Plasma 세션에서 Perch를 다시 시작하세요.
lack-gnome = Perch의 셸 확장이 필요해요. `perch setup gnome`을 실행한 뒤 로그아웃했다가 다시 로그인하세요.
lack-windows = 이 컴포지터는 창 위치를 알려 주지 않아요. sway, Hyprland, niri, KDE, GNOME은 알려 줘요.
lack-hyprland-keys = Hyprland는 자체 설정에 있는 키만 받아요. 설정에 다음을 추가하세요: { $line }
lack-idleness = 이 컴포지터는 자리 비움 여부를 알려 주지 않아요. 30분 동안 창에 변화가 없고 펫도 건드리지 않으면 자리를 비운 것으로 봐요.
lack-macos-keys = macOS에서는 Perch가 이 정보를 읽지 않아요.
lack-macos-hotkeys = 단축어 앱에서 `perch hide`, `perch show`, `perch pose NAME`에 키를 지정하세요.

## Connecting a coding agent

agent-next-claude = Claude Code를 새로 시작하세요. 훅은 신뢰하는 폴더에서만 실행돼요.
agent-next-codex = Codex는 승인하기 전까지 새 훅을 건너뛰어요. Codex에서 /hooks를 입력하세요.
agent-next-gemini = Gemini CLI를 새로 시작하세요. 훅은 신뢰하는 폴더에서만 실행돼요.
agent-next-cursor = Cursor를 새로 시작하세요.
agent-next-copilot = Copilot CLI를 새로 시작하세요.
agent-next-opencode = opencode를 새로 시작하세요.
agent-no-program = perch 프로그램을 찾을 수 없어요: { $cause }
agent-path-not-unicode = 경로가 유니코드가 아니에요; 다른 곳으로 옮기세요
agent-file-left-alone = { $path } 파일은 그대로 뒀어요: { $reason }; 고친 뒤 다시 시도하세요
agent-file-not-utf8 = UTF-8로 저장돼 있지 않아요
agent-file-read-only = 읽기 전용이에요
agent-file-no-object = JSON 객체가 아니에요
agent-file-hooks-no-object = "hooks" 값이 객체가 아니에요
agent-file-no-list = "hooks.{ $event }" 값이 목록이 아니에요
agent-file-foreign = Perch가 쓴 파일이 아니에요
agent-file-bad-json = 올바른 JSON이 아니에요: { $error }
agent-file-key-twice = "{ $key }" 키가 두 번 나와요

## Conditions and formulas

condition-no-fact = "{ $name }" 팩트는 없어요; { $remedy }
condition-unreadable = 조건이 아니에요; "pet.hungry and not user.away"처럼 쓰세요
condition-calm = { $seconds }초간 안정
condition-surroundings = 알맞은 주변 환경
condition-never = 항상 거짓
condition-always = 항상 참
condition-calm-seconds = 안정 시간(초)
condition-piece-state = { $id }의 { $state } 상태
condition-in-world = { $name }에 있음
condition-visited = { $name }에 가 본 적 있음
condition-first-pet = 첫 번째 펫이 { $id }
condition-present = { $id } 나와 있음
formula-unknown-name = "{ $name }" 이름을 알 수 없어요; { $remedy }
formula-too-long = 항이 한도인 { $limit }개를 넘어요; 더 간단하게 쓰세요
formula-ends-too-soon = { $what ->
    [operator] 식이 중간에 끝나요; 연산자를 추가하세요
    [term] 식이 중간에 끝나요; 숫자나 이름을 추가하세요
   *[sign] 식이 중간에 끝나요; "{ $what }" 기호를 추가하세요
}
formula-unreadable = { $what ->
    [operator] "{ $rest }" 부분을 읽을 수 없어요; 그 자리에 연산자가 필요해요
    [term] "{ $rest }" 부분을 읽을 수 없어요; 그 자리에 숫자나 이름이 필요해요
   *[sign] "{ $rest }" 부분을 읽을 수 없어요; 그 자리에 "{ $what }" 기호가 필요해요
}
formula-no-function = "{ $name }" 함수는 없어요; { $remedy }

## What an item or a job changes. Each $change has its sign, as in +20.

effect-change = { $name ->
    [fullness] 포만감 { $change }
    [mood] 기분 { $change }
    [affinity] 친밀도 { $change }
   *[coins] 코인 { $change }
}

## When a reminder is due. The examples, and the words in quotes, are typed, so they stay English.

when-days-need-time = 요일에는 시각도 필요해요; "at"으로 09:00 같은 시각을 추가하세요
when-no-days = "{ $typed }" 값은 요일이 아니에요; "at"과 함께 day, weekday, weekend 또는 mon,fri 같은 목록을 쓰세요
when-one-way = 언제인지 한 가지 방법으로 지정하세요: "in" 10m, "at" 14:30, "every" 45m 또는 "every" day "at" 09:00
when-no-span = "{ $typed }" 값은 시간대가 아니에요; 22:00-07:00처럼 쓰거나 none을 쓰세요
when-empty-span = 방해 금지 시간의 시작과 끝이 같아요; 서로 다른 시각을 입력하세요
when-no-length = "{ $typed }" 값은 1초~1년 사이의 시간이 아니에요; 90s, 10m, 1h30m처럼 쓰세요
when-no-time = "{ $typed }" 값은 시각이 아니에요; 14:30처럼 쓰세요
when-no-date = "{ $typed }" 값은 날짜와 시각이 아니에요; "2027-01-31 09:00"처럼 쓰세요

## How often a reminder comes

when-timer = { $length } 타이머
when-every = { $length }마다
when-once = 한 번
when-weekly = { $set ->
    [day] 매일 { $time }
    [weekday] 평일마다 { $time }
    [weekend] 주말마다 { $time }
   *[list] 매주 { $days } { $time }
}
when-day = { $day ->
    [mon] 월
    [tue] 화
    [wed] 수
    [thu] 목
    [fri] 금
    [sat] 토
   *[sun] 일
}
when-day-separator = ·

## Folders and archives that cannot be read. "it" is the file, whose name comes before.

source-missing = 파일이 없어요; 추가하거나 이름을 고치세요
source-outside = "{ $path }" 경로가 팩 바깥을 가리켜요; 모든 파일을 팩 안에 두세요
source-too-large = 파일이 한도인 { $limit } MiB를 넘어요; 크기를 줄이세요
source-too-many-entries = 항목이 한도인 50,000개를 넘어요; 여러 개로 나누세요
source-unpacks-too-large = 압축을 풀면 한도인 2 GiB를 넘어요; 여러 개로 나누세요
source-bad-zip = zip 파일로 읽을 수 없어요({ $cause }); 다시 내려받거나 다시 압축하세요
source-bad-7z = 7z 파일로 읽을 수 없어요({ $cause }); 다시 내려받거나 다시 압축하세요
source-other-archive = { $kind } 압축 파일인데 zip과 7z만 읽을 수 있어요; 압축을 풀고 그 폴더를 쓰세요
source-name-not-utf8 = 이름이 UTF-8이 아니에요; 이름을 바꾸세요
source-encrypted = 암호가 걸려 있어요; 압축을 풀고 그 폴더를 쓰세요
source-unusual-compression = 흔치 않은 방식으로 압축돼 있어요; 압축을 풀고 그 폴더를 쓰세요
source-unreadable = 읽을 수 없어요({ $cause }); 파일과 권한을 확인하세요
source-not-ordinary = 일반 파일이 아님
source-names-guessed = 압축 파일에 이름 인코딩 정보가 없어서 "{ $name }" 이름은 추측한 거예요; 틀렸다면 인코딩을 고를 수 있는 프로그램으로 압축을 풀고 그 폴더를 쓰세요

## Pictures and colours

art-undecodable = 이미지가 손상됐거나 알 수 없는 형식이에요({ $cause }); PNG로 다시 내보내세요
art-too-large = 이미지가 { $width } x { $height } px로, 한 변의 한도인 { $limit } px을 넘어요; 크기를 줄이세요
art-empty = 이미지가 { $width } x { $height } px이라 보여 줄 게 없어요; 다시 그리거나 다시 내보내세요
art-too-many-pixels = 이것까지 더하면 팩의 그림이 전체 한도인 10억 픽셀을 넘어요; 크기나 개수를 줄이세요
art-lfs-pointer = 그림을 가리키는 Git LFS 포인터일 뿐이에요; 실제 그림을 내려받거나 `git lfs pull`을 실행하세요
art-bad-gif = GIF가 손상됐어요({ $cause }); 다시 내보내세요
art-too-many-frames = 클립당 한도인 10,000프레임을 넘어요; 일부를 삭제하세요
art-missing-frames = 적혀 있는 것보다 프레임이 적어요; 다시 내보내세요
art-too-long = 프레임 용량이 한도인 256 MiB를 넘어요; 크기나 개수를 줄이세요
art-no-colour = "{ $typed }" 값은 색이 아니에요; #c07236처럼 쓰세요
art-no-palette = 팔레트는 { $example } 같은 색의 쌍이거나 none이어야 해요
art-palette-too-long = 팔레트에는 { $limit }쌍까지 넣을 수 있어요; 일부를 빼세요

## Finding packs

find-path-not-utf8 = { $path } 경로는 UTF-8이 아니라서 팩을 실행할 수 없어요; 이름을 바꾸세요
find-no-path = { $path } 경로가 없어요; 경로를 확인하세요
find-several = { $path }에 팩이 여러 개 있어요; 하나를 지정하세요:{ $places }
find-no-pack = { $path }에서 팩을 찾지 못했어요; { $remedy }
find-other-file = { $place } 파일은 팩이 아니에요: { $what }
find-only-other-files = { $place }에서 팩을 찾지 못했어요: { $what }
find-inner-archive = 안에 다른 압축 파일({ $name })이 있어요; 압축을 풀고 그 파일을 쓰세요
find-no-manifest = 압축 파일에 펫용으로 필요한 이 파일이 없어요; 최상위에 추가하세요
find-it-is = { $kind ->
    [empty] 빈 파일이에요; 다시 내려받으세요
    [lfs] Git LFS 포인터일 뿐이에요; 실제 파일을 내려받거나 `git lfs pull`을 실행하세요
    [live2d] Live2D의 비공개 라이브러리로만 그릴 수 있는 Live2D 모델이에요; GIF로 녹화해서 설치하세요
    [spine] Spine 애니메이션이에요; Spine에서 GIF로 내보내 설치하세요
    [mmd] MikuMikuDance 파일이에요; Blender에서 모델을 .glb로 변환해 설치하세요
    [model] 읽을 수 없는 종류의 3D 모델이에요; Blender에서 애니메이션과 함께 .glb로 내보내 설치하세요
    [engine] 게임 엔진 패키지예요; 그래픽을 GIF나 .glb로 내보내 설치하세요
    [drawing] 그림 프로그램 전용 파일이에요; 프레임을 PNG로 내보낸 뒤 `perch new NAME --from`을 쓰세요
    [video] 동영상이에요; GIF로 변환해 설치하세요
    [program] 프로그램인데, Perch는 프로그램을 실행하지 않아요; 펫만 따로 내려받을 수 있는지 찾아보세요
    [picture] 움직이지 않는 그림이에요; `perch new NAME --from`이나 패널의 만들기 페이지에서 그림을 펫으로 만드세요
    [page] 받으려던 파일이 아니라 웹 페이지예요; 그 페이지의 버튼으로 파일을 내려받으세요
   *[partial] 아직 다 내려받지 않은 파일이에요; 기다리거나 다시 내려받으세요
}
find-file-is = { $kind ->
    [live2d] { $name } 파일은 Live2D의 비공개 라이브러리로만 그릴 수 있는 Live2D 모델이에요; GIF로 녹화해서 설치하세요
    [spine] { $name } 파일은 Spine 애니메이션이에요; Spine에서 GIF로 내보내 설치하세요
    [mmd] { $name } 파일은 MikuMikuDance 파일이에요; Blender에서 모델을 .glb로 변환해 설치하세요
    [model] { $name } 파일은 읽을 수 없는 종류의 3D 모델이에요; Blender에서 애니메이션과 함께 .glb로 내보내 설치하세요
    [engine] { $name } 파일은 게임 엔진 패키지예요; 그래픽을 GIF나 .glb로 내보내 설치하세요
    [drawing] { $name } 파일은 그림 프로그램 전용 파일이에요; 프레임을 PNG로 내보낸 뒤 `perch new NAME --from`을 쓰세요
    [video] { $name } 파일은 동영상이에요; GIF로 변환해 설치하세요
    [program] { $name } 파일은 프로그램인데, Perch는 프로그램을 실행하지 않아요; 펫만 따로 내려받을 수 있는지 찾아보세요
    [picture] { $name } 파일은 움직이지 않는 그림이에요; `perch new NAME --from`이나 패널의 만들기 페이지에서 그림을 펫으로 만드세요
    [page] { $name } 파일은 받으려던 파일이 아니라 웹 페이지예요; 그 페이지의 버튼으로 파일을 내려받으세요
   *[partial] { $name } 파일은 아직 다 내려받지 않았어요; 기다리거나 다시 내려받으세요
}
find-id-taken = 다른 팩이 "{ $wanted }" ID를 쓰고 있어서 이 팩은 "{ $id }" ID를 써요; 둘 중 하나의 이름을 바꾸세요
find-unknown = "{ $name }" 팩이나 파일이 없어요; { $remedy }
find-not-installed = "{ $id }" 팩이 설치돼 있지 않아요; `perch list`로 확인하세요
find-rival-default = "{ $winner }" 팩도 기본값을 요청해서 그쪽이 기본값이 됐어요; 둘 중 하나를 빼세요
find-pack-gone = { $path }에 이 팩이 더는 없어요; 복원하세요
find-more-errors = { $first } (외 { $count }개: perch check 참고)

## Installing and uninstalling

install-exists = "{ $id }" 팩은 이미 { $path }에 설치돼 있어요; 덮어쓰려면 --replace를 붙이세요
install-id-taken = 다른 팩이 "{ $wanted }" ID를 쓰고 있어서 이 팩은 "{ $id }" ID를 써요
install-other-parent = { $path } 팩은 { $parent } 기반인데 라이브러리에 있는 것은 내용이 달라요; --replace와 함께 둘 다 지정하세요
install-manifest-kept = 설치된 것을 유지해요; 새로 추측하려면 먼저 제거하세요
install-in-library = { $place } 팩은 이미 라이브러리에 있고, 편집하면 자동으로 다시 불러와요
install-hidden-folder = { $path }에 있는 { $name } 항목은 교체하면 사라져요; 먼저 다른 곳으로 옮기세요
install-only-files = Perch는 파일과 폴더만 설치해요
uninstall-unknown = "{ $name }" 팩이 설치돼 있지 않아요; { $remedy }
uninstall-built-in = "{ $name }" 팩은 기본 제공이라 제거할 수 없어요; `perch remove`로 펫을 돌려보낼 수 있어요
uninstall-link-in-trash = { $path } 항목은 링크일 뿐이라 휴지통으로 옮겼어요
uninstall-work-in-trash = { $path }에 직접 만든 작업물이 있을 수 있어서 휴지통으로 옮겼어요
uninstall-borrowed = { $path } 항목은 다른 프로그램의 것이에요; 그 프로그램에서 삭제하세요
uninstall-shared = { $path }에는 다른 팩도 있어요; 직접 삭제하세요

## Sharing a pack

share-over-itself = { $path }에는 이 팩의 원본이 있어요; 다른 위치를 고르세요
share-private = { $name } 팩은 개인용이라 내보낼 수 없어요
share-private-with-rights = { $name } 팩은 개인용({ $rights })이라 내보낼 수 없어요
share-does-not-fit = { $name } 팩은 pet.ron에 담을 수 없어요: { $error }
share-no-licence = 라이선스가 적혀 있지 않아서 다른 사람이 어디까지 써도 되는지 알 수 없어요
share-folder-exists = { $path } 폴더가 이미 있어서 그대로 뒀어요; 다른 이름을 고르세요

## Reading a pack. A problem says what is wrong, and then after "; " or "；" how to mend it.
## "It" is the file or the field that is named before the message. Names of fields stay in English.

read-more-alike = 비슷한 문제 { $count }개 더
read-line-column = { $line }행 { $column }열
read-line = { $line }행
read-place-of-field = { $place } ({ $path })
read-too-many-values = 값이 한도인 1,000,000개를 넘어요; 일부를 빼세요
read-encoding-guessed = UTF-8이 아니라서 인코딩을 추측했어요({ $encoding }); 글자가 깨지지 않게 UTF-8로 저장하세요
read-too-deep = 중첩이 한도인 { $limit }단계를 넘어요; 중첩을 줄이세요
read-no-json-object = JSON 객체가 없어요; 필드를 {"{"} {"}"} 안에 쓰세요
read-bad-json = 올바른 JSON이 아니에요({ $cause }); 그 부분의 쉼표, 따옴표, 괄호를 확인하세요
read-missing = 빠져 있어요; 다음을 추가하세요: { $wanted }
read-will-not-do = 여기에 { $found } 값은 쓸 수 없어요; 다음을 쓰세요: { $wanted }
read-will-not-do-ignored = 여기에 { $found } 값은 쓸 수 없어요; 무시되지 않게 하려면 다음을 쓰세요: { $wanted }
read-want-text = 따옴표로 감싼 텍스트
read-want-either = { $first } 또는 { $second }
read-want-flag = true 또는 false
read-want-boolean = 따옴표 없는 true 또는 false
read-want-number = { $min }~{ $max } 사이의 수
read-want-whole-number = { $min }~{ $max } 사이의 정수
read-want-plain-number = 천 단위 구분 기호가 없는 { $min }~{ $max } 사이의 수
read-want-vector = { $min }~{ $max } 사이의 수로 된 [x, y, z]
read-want-colour = "#c07236" 같은 색
read-want-list = { "[ ]" } 안에 쓴 목록
read-want-named-values = ( ) 또는 {"{"} {"}"} 안에 이름과 함께 쓴 값
read-want-object = {"{"} {"}"} 안에 쓴 객체
read-unknown-word = 알 수 없는 값이라 "{ $word }" 값을 대신 써요; { $remedy }
read-rounded = { $number } 대신 { $rounded } 값을 써요; 정수를 쓰세요
read-out-of-range = 범위를 벗어나서 { $clamped } 값을 대신 써요; { $min }~{ $max } 사이의 수를 쓰세요
read-misspelt-field = 알 수 없는 필드라 무시해요; 혹시 "{ $meant }" 아닌가요?
read-unknown-field = 알 수 없는 필드라 무시해요; { $remedy }

## RON files

ron-no-pet = 펫이 아니에요; 필드를 ( ) 안에 쓰세요
ron-after-end = 마지막 괄호 뒤에 내용이 있어요; 위쪽에 잘못 들어간 ) 기호가 있는지 찾아보세요
ron-open-comment = 주석이 끝나지 않아요; */ 기호로 닫으세요
ron-no-number = { $word } 값은 숫자가 아니에요; 텍스트라면 "{ $word }"처럼 쓰세요
ron-no-colon = "{ $shown }" 뒤에 콜론과 값이 필요해요; 추가하세요
ron-never-closed = 괄호가 닫히지 않았어요; { $closer } 기호를 추가하세요
ron-still-open = { $opened }의 괄호가 아직 열려 있어요; { $closer } 기호를 추가하세요
ron-no-comma = 이 앞에 쉼표가 빠졌어요; 추가하세요
ron-wrong-quote = 이 따옴표는 쓸 수 없어요; 텍스트를 곧은 큰따옴표(")로 감싸세요
ron-wrong-comment = 주석이 아니에요; 주석은 // 기호로 시작하세요
ron-ends-too-soon = 파일이 중간에 끝나요; 다음을 추가하세요: { $wanted }
ron-stranger = 여기에 { $found } 항목은 올 수 없어요; 필요한 것: { $wanted }
ron-want-value = 값
ron-want-name = 이름 또는 { $closer }
ron-open-text = 텍스트가 끝나지 않아요; " 기호로 닫으세요

## XML files

xml-doctype = DOCTYPE이 있지만 그 엔티티는 확장하지 않아요; 삭제하세요
xml-too-many-nodes = 노드가 한도인 200,000개를 넘어요; 내용을 줄이세요
xml-invalid = 올바른 XML이 아니에요({ $error }); 그 부분의 태그와 따옴표를 확인하고, <와 &는 &lt;와 &amp;로 쓰세요
xml-ignored = { $key }="{ $typed }" 속성은 무시해요; 다음을 쓰세요: { $wanted }
xml-want-number = 숫자
xml-want-pair = 64,128 같은 숫자 두 개

## glTF files

gltf-extension = { $extension } 확장이 필요한 파일이에요; 그 확장 없이 다시 내보내세요
gltf-missing-bones = 이 VRM 아바타에는 { $bones } 본이 없어요; 만든 프로그램에서 본을 지정하고 다시 내보내세요
gltf-no-motion = 이 VRM 애니메이션은 본도 표정도 움직이지 않아요; 동작을 포함해 다시 내보내세요
gltf-no-mesh = 삼각형이 없어요; 메시를 포함해 다시 내보내세요
gltf-zip = zip 파일이에요; "path"나 "url" 옆에 "unzip": "*" 항목을 추가하세요
gltf-needs-file = "{ $path }" 파일이 필요해요: { $cause }
gltf-too-many-seconds = 길이가 한도인 { $most }초를 넘어요; 단순화하세요
gltf-too-many-bytes = 데이터가 한도인 { $most }바이트를 넘어요; 단순화하세요
gltf-too-many-numbers = 숫자가 한도인 { $most }개를 넘어요; 단순화하세요
gltf-too-many-nodes = 노드가 한도인 { $most }개를 넘어요; 단순화하세요
gltf-too-many-morphs = 움직이는 모프 타깃이 한도인 { $most }개를 넘어요; 단순화하세요
gltf-too-many-joints = 스킨을 움직이는 조인트가 한도인 { $most }개를 넘어요; 단순화하세요
gltf-too-many-triangles = 삼각형이 한도인 { $most }개를 넘어요; 단순화하세요
gltf-too-many-morphed = 정점 수와 모프 타깃 수의 곱이 한도인 { $most }개를 넘어요; 단순화하세요
gltf-too-many-vertices = 정점이 한도인 { $most }개를 넘어요; 단순화하세요
gltf-too-many-materials = 텍스처가 있는 머티리얼이 한도인 { $most }개를 넘어요; 단순화하세요
gltf-damaged = 손상됐거나 glTF 2.0이 아니에요({ $cause }); 다시 내보내세요
gltf-cause-header = 헤더가 잘못됨
gltf-cause-lfs = 모델을 가리키는 Git LFS 포인터일 뿐임
gltf-cause-no-part = 없는 부분을 참조함
gltf-cause-cut-short = 데이터가 중간에 잘림
gltf-cause-unknown-type = 알 수 없는 타입의 데이터가 있음
gltf-cause-draco-misfit = Draco 데이터가 메시와 맞지 않음
gltf-cause-sparse-long = 너무 긴 희소 데이터가 있음
gltf-cause-sparse-range = 범위를 벗어난 희소 데이터가 있음
gltf-cause-not-finite = 유한하지 않은 수가 있음
gltf-cause-no-node = 없는 노드를 참조함
gltf-cause-circular = 자기 자신의 조상이거나 부모가 둘인 노드가 있음
gltf-cause-node-place = 노드 위치가 유한하지 않음
gltf-cause-meshopt = meshopt 데이터를 풀 수 없음
gltf-cause-draco = Draco 데이터를 풀 수 없음
gltf-cause-draco-attribute = Draco 데이터에 속성이 빠짐
gltf-cause-no-sampler = 애니메이션에 샘플러가 없음
gltf-cause-key-order = 애니메이션 키의 순서가 어긋남
gltf-cause-key-number = 애니메이션의 시간과 값 개수가 다름
gltf-cause-no-joint = 정점이 스킨에 없는 조인트를 씀
gltf-cause-attributes = 메시 속성의 길이가 서로 다름
gltf-cause-no-corner = 삼각형이 메시에 없는 꼭짓점을 씀
gltf-cause-no-pixels = 텍스처에 픽셀이 없음
gltf-cause-texture = 텍스처: { $error }

## The formats, and where people get packs of each

format-what-a-pack-is = 팩은 pet.ron, pal.json, model.json, cast.json이나 cast.ts, desktop_pet_studio_workshop.json, Codex의 pet.json, Shimeji 이미지, DyberPet 캐릭터, Jacky 스킨의 manifest.json이나 character.json 중 하나가 든 폴더 또는 .zip, .7z, .jacky 압축 파일이에요; .vrm, .vrma, 움직이는 .glb·GIF·PNG·WebP, Aseprite 파일, eSheep의 animations.xml, Codex 시트, 창작마당 패키지의 매니페스트도 돼요
format-title-perch = Perch
format-source-perch = 누구나 만들기 페이지에서 그려서 zip으로 보내 줄 수 있어요.
format-title-desk-pals = Desk Pals
format-source-desk-pals = GNOME의 Desk Pals 확장용 픽셀 펫이에요. 그 확장이 설치한 펫은 이미 여기 목록에 있어요.
format-title-model = 3D 모델
format-source-model = 애니메이션이 있는 .glb 파일이면 다 돼요. Quaternius와 Kenney가 동물과 사람 모델을 무료로 나눠 줘요.
format-title-vrm = VRM 아바타
format-source-vrm = .vrm 아바타와 .vrma 애니메이션이에요. VRoid Studio로 만들고 VRoid Hub에서 공유해요.
format-title-workshop = 창작마당
format-source-workshop = Desktop Pet Studio의 Steam 창작마당에 있는 펫, 포즈, 상점 아이템이에요.
format-title-jacky = Jacky
format-source-jacky = Jacky 자체 창작마당의 .jacky 스킨이에요.
format-title-dyberpet = DyberPet
format-source-dyberpet = DyberPet용 캐릭터예요. DyberPet 페이지에 사람들이 만든 캐릭터 목록이 있어요.
format-title-aseprite = Aseprite
format-source-aseprite = idle, walk 같은 태그가 있는 스프라이트면 다 돼요. 픽셀 아티스트들이 itch.io에서 공유해요.
format-title-codex = Codex
format-source-codex = 대형 갤러리에서 zip으로 받을 수 있어요. Codex와 Petdex가 설치한 펫은 이미 여기 목록에 있어요.
format-title-shimeji = Shimeji
format-source-shimeji = 작가들이 주로 DeviantArt에서 압축 파일로 공유해요. 내려받은 그대로 설치하세요.
format-title-cast = 등장인물
format-source-cast = web-scumm으로 만든 게임의 캐릭터예요.
format-title-esheep = eSheep
format-source-esheep = eSheep 소스 코드의 Pets 폴더에 펫마다 animations.xml이 하나씩 있어요.
format-title-animation = 움직이는 그림
format-source-animation = 아무 GIF나, vscode-pets의 media 폴더처럼 동작별로 이름 붙인 GIF 폴더면 돼요.

## Packs that cannot be used or copied

read-broken-pack = { $place } 팩은 고치기 전에는 쓸 수 없어요:{ $errors }
read-only-care = { $id }에는 펫 없이 돌봄 콘텐츠만 있어요; 설치하면 `perch shop`에 나타나요
read-too-many-animations = 애니메이션이 한도인 { $limit }개를 넘어요; 일부를 빼세요
read-folders-too-deep = 폴더가 너무 깊이 중첩됐거나 링크가 순환해요
read-stray-link = 이 링크는 제외해요: 팩 안의 어떤 것도 가리키지 않아요
read-left-out = 제외해요: { $why }

## What makes a pet look wrong

review-unreachable = 다음 상태는 `perch pose`로만 들어갈 수 있어요: { $lost }; 각각 weight를 주거나 다른 상태의 next에 적으세요
review-unused-clips = 다음 클립을 보여 주는 상태가 없어요: { $unused }; 각각 상태를 만들거나 클립을 빼세요
review-unused-pictures = 다음 그림을 쓰는 클립이 없어요: { $unused }; 사용하거나 _src 폴더로 옮기세요
review-opaque = 배경이 불투명해서 네모나게 보여요: { $names }; 배경을 지우고 투명하게 저장하세요
review-no-pet = { $id } 항목은 펫이 아니라서 { $fact } 조건이 참이 될 수 없어요; 대신 플래그를 확인하세요
review-garbled-name = "{ $name }" 이름은 인코딩이 다를 때처럼 여러 문자가 섞여 있어요; 깨진 이름이라면 파일을 UTF-8로 저장하세요
review-gap = { $clip } { $px } px
review-floating = 다음 클립에서 발이 땅 위에 떠 있어요: { $clips }; 모든 클립의 발을 같은 줄에 그리거나 팩에 적힌 발 위치를 고치세요
review-sinking = 다음 클립에서 발이 땅에 파묻혀요: { $clips }; 모든 클립의 발을 같은 줄에 그리거나 팩에 적힌 발 위치를 고치세요
review-canvas = { $width } x { $height } px
review-outsize-clip = { $clip } ({ $canvas }, { $times }배)
review-outsize = 다음 클립에서 펫의 크기가 달라져요: { $clips }; { $canvas } 캔버스에 그리거나 각각 scale을 지정하세요

## Fields that several formats have

read-ignored = 무시해요: { $why }
read-same-reminder = 앞에 ID나 내용이 같은 알림이 있어서 이 알림은 제외해요; 고유한 ID를 지정하세요
read-add-reminder-text = 펫이 할 말
read-no-pose = 펫에게 "{ $pose }" 포즈가 없어요; { $remedy }
read-want-image = PNG, GIF, PPM 또는 PGM 파일
read-want-wav = WAV 파일
read-absolute-path = { $typed } 경로는 절대 경로라서 다른 사람에게는 없는 팩 바깥 파일을 가리켜요; 파일을 팩 안에 복사하고 assets/frame_01.png 같은 상대 경로를 쓰세요
read-no-folder = { $manifest } 옆에 "{ $folder }" 폴더가 없어서 { $typed } 파일을 찾을 수 없어요; 경로는 그 파일이 기준이니 폴더를 그 옆으로 옮기세요
read-cover-too-large = 한도인 한 변 4096 px 또는 전체 8,388,608픽셀을 넘어요; 크기를 줄이세요
read-sounds-too-large = 패키지의 소리가 전체 한도인 32 MiB를 넘어서 이 소리는 나지 않아요; 소리를 짧게 줄이세요
read-unplayable = { $path }: 재생할 수 없어요({ $error }); 16비트 WAV로 다시 내보내세요
read-unknown-topic = 알 수 없는 화제라 말할 일이 없어요; { $remedy }
read-topic-length = 대사가 { $count }개예요; 화제마다 1~{ $most }개를 넣으세요
read-line-length = 대사가 { $count }자예요; 1~{ $most }자로 쓰세요
read-no-placeholder = {"{"}{ $name }{"}"} 자리 표시자는 없어서 이 대사는 말하지 않아요; { $remedy }
read-only-first = 처음 { $limit }개만 적용돼요; 나머지는 빼세요
read-hotkey-edits-text = { $hotkey } 키는 텍스트 편집에 필요해요; Alt를 더하거나 F6 같은 키를 쓰세요
read-want-span = 0보다 큰 초 단위의 [최소, 최대], 최소가 먼저(예: [4, 12])
read-no-colour = 색이 아니에요; "#f0c040"이나 "gold"처럼 쓰세요
read-too-many-colours = 색이 한도인 { $limit }개를 넘어요; 일부를 삭제하세요
read-bad-colour-pair = 이 쌍은 건너뛰어요; 두 색 모두 "#2c1818"처럼 여섯 자리로 쓰세요
read-bad-price = 가격을 읽을 수 없어서 판매하지 않아요; 가격을 고치세요
read-no-id = ID도 이름도 없어서 제외해요; 하나를 추가하세요
read-same-id = 앞에 ID가 같은 항목이 있어서 이 항목으로 대체해요; 하나의 이름을 바꾸세요
read-min-above-max = max_{ $stat }보다 커서 조건이 성립할 수 없어요; 두 값을 맞바꾸세요
read-add-trigger = "hunger_low" 같은 트리거

## What a clip is for: when the pet shows it

role-dance = 춤추기
role-carry = 장난감 나르기
role-ceiling = 천장에 매달리기
role-climb = 기어오르기
role-land = 착지
role-fall = 떨어지기
role-jump = 점프
role-held = 들려 있기
role-lie = 엎드리기
role-sleep = 잠자기
role-sit = 앉아 있기
role-run = 달리기
role-walk = 걷기
role-eat = 먹기
role-beg = 배고픔
role-mope = 울적함
role-happy = 쓰다듬을 때
role-talk = 말하기
role-wave = 손 흔들기
role-typing = 함께 타자 치기
role-bat = 장난감 툭툭 치기
role-startle = 깜짝 놀람
role-idle = 서 있기
role-pastime = 소일거리
role-left-out = 제외
role-sitdown = 앉기
role-standup = 일어서기
role-lying = 엎드려 있기

## 3D models. A key is a named pose, and a coat is another look for a base model.

model-made-from-others = (다른 클립으로 만듦)
model-cannot-change = { $path } 파일은 고치기 전에는 바꿀 수 없어요: { $error }
model-over-budget = 삼각형이 { $count }개로, OBJ 내보내기 한도인 { $budget }개를 넘어요; Blender의 Decimate 모디파이어 등으로 줄이세요
model-all-hidden = 모델 전체가 숨겨져요; 노드를 하나 빼세요
model-no-height = 값이 없어서 동물의 키가 { $metres } m가 돼요; 값을 추가하세요
model-flat = 첫 idle 프레임에서 모델이 납작해요; +Y가 위를 향하게 내보내세요
model-no-material = glTF에 "{ $name }" 머티리얼이 없어요; { $remedy }
model-no-feet = 발이 지정되지 않아서 미끄러질 수 있어요; 발바닥의 본을 지정하세요
model-stuck-feet = 걸을 때 뒤로 움직이지 않는 본이라 발이 미끄러질 수 있어요; 발바닥의 본을 지정하세요
model-add-name = "Shiba Inu"처럼 메뉴에 표시할 이름
model-blank-name = 비어 있어요; 메뉴에 표시할 이름을 쓰세요
model-stays-private = 개인용 모델 기반이라 개인용으로 유지돼요; 이 항목을 빼세요
model-private-base = 베이스가 개인용이라 그 위에 입히는 털옷도 개인용이에요
model-rights-not-private = rights가 있는 모델은 개인용이에요; "private": true를 추가하세요
model-private-built-in = 개인용 모델은 기본 제공에 넣을 수 없어요; 내 라이브러리에 두세요
model-not-to-pass-on = 이용 조건상 재배포할 수 없어요
model-then = { $first } → { $second }
model-no-key = "{ $name }" 키가 없어요; { $remedy }
model-no-clip = "{ $name }" 클립이 없어요; { $remedy }
model-too-many-entries = 한도인 { $limit }개를 넘어요; 일부를 빼세요
model-needed-clip = 빠져 있어요; 여기에 쓸 glTF 클립을 지정하세요: { $remedy }
model-misspelt-clip = 이 이름의 클립은 펫이 스스로 쓰지 않아요; 혹시 "{ $plain }" 아닌가요?
model-too-many-frames = 모두 { $frames }프레임으로, 이 크기 모델의 한도인 { $most }프레임을 넘어요; fps를 낮추세요
model-no-animation = glTF에 "{ $typed }" 클립이 없어요; { $remedy }
model-clip-circle = 자기 자신을 순환 참조해요({ $circle }); 하나는 키나 glTF로 만드세요
model-one-way = 클립은 한 가지 방법으로만 만들어요; "clip", "key", "blend", "reverse" 중 하나를 지정하세요
model-vain-field = 이렇게 만든 클립에서는 아무 효과가 없어요; 빼세요
model-clip-too-long = 한도인 { $limit }프레임을 넘어요; fps를 낮추거나 길이를 줄이세요
model-empty-part = 여기서부터 끝({ $seconds }초)까지 아무것도 없어요; 더 일찍 시작하세요
model-blend-ends = 블렌드에는 양 끝이 필요해요; ["stand", "sit"]처럼 클립이나 키 두 개를 지정하세요
model-no-clip-or-key = "{ $name }" 클립이나 키가 없어요; { $remedy }
model-add-bone = 본 이름
model-past-the-end = glTF 클립이 { $seconds }초에 끝나서 그 값을 대신 써요; 값을 낮추세요
model-chain-too-long = 모델 상속이 한도인 { $limit }단계를 넘어요; 단계를 줄이세요
model-no-parent = 이 모델 옆에도 라이브러리에도 "{ $typed }" 모델이 없어요; { $remedy }
model-parent-circle = "{ $typed }" 모델이 다시 이 모델로 이어져 순환해요; "extends" 하나를 빼세요
model-two-bases = "{ $first }", "{ $second }" 둘 다 베이스라서 털옷은 첫 번째에 입혀요; 하나만 남기세요
model-add-kind = "gltf", 털옷이라면 "recolor" 또는 "texture"
model-no-bone = glTF에 "{ $name }" 본이 없어요; { $remedy }
model-too-many-followers = 따라 움직이는 본이 한도인 { $limit }개를 넘어요; 일부를 빼세요
model-follower-circle = 이 본은 "{ $name }" 본과 함께 움직여서 자기 자신을 따라가며 순환하게 돼요; 다리의 본을 지정하세요
model-zero-scale = 본의 크기를 0으로 만들 수 없어요; 0보다 큰 수를 쓰세요
model-no-direction = 아무 방향도 가리키지 않아요; 아래쪽이면 [0, -1, 0]처럼 방향을 지정하세요
model-nothing-to-aim = 본의 방향은 첫 번째 자식이 기준인데 이 본에는 자식이 없어요; "rot"을 쓰세요
model-no-frame = 그 클립에는 그런 프레임이 없어요; { $name }_0부터 { $name }_{ $last }까지 쓸 수 있어요
model-other-kind = "{ $name }" 종류에서만 써요; 빼거나 kind를 바꾸세요
model-coat-needs-texture = 털옷에는 텍스처가 있는 모델이 필요해요; 단색이라면 "colors"를 쓰세요
model-add-coat = "coat.png" 같은 털옷 그림
model-coat-size = 크기가 { $width } x { $height } px이에요; 고양이와 같은 배치로 { $side } x { $side } 크기에 맞추세요
model-add-ramp = 색상 램프의 양 끝인 ["#dark", "#light"]
model-ramp-ends = 색상 램프에는 양 끝이 필요해요; 어두운 색, 밝은 색 순서로 지정하세요
model-reserved-action = "{ $name }" 이름은 모든 동물이 이미 쓰고 있어요; 동작과 클립의 이름을 바꾸세요
model-action-no-clip = "{ $name }" 클립이 없어서 선택될 일이 없어요; { $remedy }
model-action-no-pose = 포즈에 쓸 "{ $pose }" 클립이 없어서 선택될 일이 없어요; 클립을 추가하세요
model-not-animated = 애니메이션이 없어요; idle과 walk를 포함해 내보내세요

## Where a 3D model comes from

model-add-src = "model.glb" 같은 glTF
model-no-place = 찾아볼 위치가 없어요; "path"를 지정하거나 "url"과 "hash"를 지정하세요
model-vain-hash = "url"을 검증할 때만 써요; 빼세요
model-is-blend = Blender로 변환해야 해요; {"{"}"path": "{ $typed }", "blend": "{ $typed }"{"}"} 형태로 쓰세요
model-needs-hash = 주소에는 해시도 필요해요; {"{"}"url": …, "hash": "sha256-…"{"}"} 형태로 쓰세요
model-cannot-cache = { $place }에 보관할 수 없어요({ $error }); 그 폴더를 확인하세요
model-only-one-file = 파일이 하나뿐이에요; 모든 것이 담긴 .glb를 쓰세요
model-add-hash = 파일의 해시("" 값을 쓰면 `perch install`이 알려 줘요)
model-bad-hash = SHA-256 해시가 아니에요; "" 값을 쓰면 `perch install`이 올바른 해시를 알려 줘요
model-other-hash = { $name } 파일은 해시가 달라서({ $hash }) 쓰지 않아요; 쓰려면 "src": "{ $name }" 형태로 적으세요
model-not-downloaded = 아직 내려받지 않았어요; { $folder }에 `perch install`을 실행하거나 그 폴더에 파일을 넣으세요
model-wrong-download = 내려받은 파일의 해시가 달라서({ $hash }) 보관하지 않았어요; 믿을 수 있다면 그 해시를 여기에 적으세요
model-bad-address = https:// 및 http:// 주소만 가져와요; 파일이라면 "path"를 쓰세요
model-cannot-download = 내려받을 수 없어요({ $cause }); 다시 시도하거나 직접 받아서 모델 폴더에 넣으세요
model-download-too-large = 한도인 { $limit } MiB를 넘어요; 더 작은 모델을 쓰세요
model-nothing-unzipped = zip 안에 "{ $glob }"에 맞는 파일이 없어요; "unzip"을 고치세요
model-no-gltf-unzipped = 압축을 푼 파일 중에 .glb나 .gltf가 없어요; "unzip"을 고치거나 "blend"를 추가하세요
model-no-blend-unzipped = 압축을 푼 파일 중에 그런 .blend가 없어요; { $remedy }
model-blender-output = Blender가 쓴 파일: { $error }
model-blender-not-allowed = 이 모델은 Blender로 변환해야 하는데, 그러면 팩의 코드가 내 컴퓨터에서 실행돼요; 믿을 수 있다면 `perch install --run-blender`를 쓰세요
model-blender-cannot-unpack = Blender용으로 압축을 풀 수 없어요({ $error }); 임시 폴더를 확인하세요
model-blender-missing = Blender가 설치돼 있지 않아요; `blender`가 PATH에 있도록 설치하세요
model-blender-cannot-run = Blender가 변환하지 못했어요({ $error }); 스크립트를 확인하세요
model-blender-stopped = { $count }분이 지나 중단했어요
model-script-wrote-nothing = Blender 스크립트가 glTF를 만들지 않았어요; "--" 뒤의 경로로 내보내야 해요
model-script-wrote-nothing-saying = Blender 스크립트가 glTF를 만들지 않았어요({ $said }); "--" 뒤의 경로로 내보내야 해요
model-script-failed = Blender 스크립트가 실패했어요; "--" 뒤의 경로로 내보내야 해요
model-script-failed-saying = Blender 스크립트가 실패했어요({ $said }); "--" 뒤의 경로로 내보내야 해요

## Perch's own format

perch-add-state-name = 상태 이름
perch-add-posture = 자세
perch-no-turns = 하나도 없어요; [(say: "Hello")]처럼 하나 추가하세요
perch-idle-action = 아무것도 하지 않아요; 다음 중 하나를 지정하세요: { $choices }
perch-span-order = 짧은 시간을 먼저 쓰고, 긴 시간은 { $least }초 이상으로 하세요
perch-not-a-pair = 숫자 두 개가 필요해요; (24, 39)처럼 쓰세요
perch-too-many-entries = 한도인 { $limit }개를 넘어요; 일부를 빼세요
perch-no-frames = 프레임이 없어요; "walk*.png"처럼 지정하세요
perch-empty-row = 거기에는 그려진 게 없어요; 프레임이 있는 행을 고르세요
perch-add-corner = (-10, -40) 같은 모서리 좌표
perch-add-click-state = 클릭하면 시작되는 상태
perch-condition-form = 조건 하나에는 한 가지만 써요; 다음 중 하나를 지정하세요: { $choices }
perch-add-prop-state = 소품의 상태
perch-model-size = { $path }: 크기가 1 cm~50 m 범위를 벗어나요; 미터 단위로 내보내세요
perch-not-in-room = 방에는 쓸 수 없어요; 이 항목이나 room 블록을 빼세요
perch-not-in-toy = 장난감에는 쓸 수 없어요; 이 항목이나 toy 블록을 빼세요
perch-no-pose-to-lend = 빌려줄 포즈가 없어요; poses 아래에 하나 적으세요
perch-member-limit = 장면의 구성원은 1~{ $limit }개여야 해요; 추가하거나 삭제하세요
perch-member-id-taken = 다른 구성원이 "{ $id }" ID를 쓰고 있어요; 둘 중 하나의 이름을 바꾸세요
perch-too-many-variants = 한도인 { $limit }개를 넘어요; 일부를 삭제하세요
perch-belongs-in-rig = rig가 있는 펫은 이 값을 rig에서 가져와요; 그리로 옮기거나 빼세요
perch-no-art = 그림이 없어요; clips: {"{"}"idle": "idle*.png"{"}"}처럼 추가하세요
perch-add-picture = 그림
perch-rights-need-private = rights가 있는 펫은 개인용이에요; private: true를 추가하세요
perch-no-prompt-texts = 하나도 없어요; {"{"}"en": "Draw it waving"{"}"}처럼 하나 추가하세요
perch-add-prompt-name = 프롬프트 이름
perch-too-many-frames = 팩이 전체 한도인 200,000프레임을 넘어요; 일부를 삭제하세요
perch-no-picture-near = "{ $typed }" 그림이 없어요; 그림을 추가하세요. 아니면 혹시 "{ $near }" 아닌가요?
perch-no-picture = "{ $typed }" 그림이 없어요; 추가하거나 이름을 고치세요
perch-add-cell = cell: (32, 32) 같은 프레임 하나의 크기
perch-cells-misfit = 시트가 { $x } x { $y } px이라 이 셀로는 딱 맞게 채울 수 없어요; 셀을 고치세요
perch-route-goes-nowhere = 아무 데도 가지 않아요; 다음 중 하나를 지정하세요: { $choices }
perch-add-beat = 한 번 흔들리는 시간(초)
perch-no-legs = 하나도 없어요; (by: (100, 0), seconds: 1)처럼 하나 추가하세요
perch-add-seconds = 걸리는 시간
perch-given-twice = 두 번 지정돼서 이것만 적용돼요; 하나를 빼세요
perch-later-format = 이 Perch는 { $format }번 형식을 읽어요; 이 팩을 실행하려면 Perch를 업데이트하세요
perch-add-weight = 1 같은 가중치
perch-add-beats = 이 부분이 지속될 수 있는 시간
perch-add-clip = 보여 줄 클립
perch-add-seeks = 상대가 제공하는 것
perch-add-fate-pack = 변신할 팩
perch-unknown-topic = 알 수 없는 화제라 말할 일이 없어요; { $remedy }
perch-unknown-placeholder = {"{"}{ $name }{"}"} 자리 표시자는 없어서 이 대사는 말하지 않아요; { $remedy }
perch-cannot-copy-picture = 그림을 복사할 수 없어요: { $error }
perch-add-room-size = size: (5, 5) 같은 미터 단위의 너비와 깊이
perch-add-walls = 바닥과 벽의 glTF
perch-piece-limit = 방의 가구는 1~{ $limit }개여야 해요; 추가하거나 삭제하세요
perch-piece-id-taken = 다른 가구가 "{ $id }" ID를 쓰고 있어요; 둘 중 하나의 이름을 바꾸세요
perch-too-many-blocks = 가구의 블록이 전체 한도인 { $limit }개를 넘어요; 일부를 합치세요
perch-add-model = model: "sofa.glb" 같은 glTF
perch-model-limit = 모델은 하나만 지정하세요. 밥이나 잠자리를 제공하는 가구는 8개까지 돼요
perch-add-spot = at: (1, -2) 같은 미터 단위의 x와 z
perch-outside-room = 방(가운데가 (0, 0)) 바깥에 있어요; 위치를 옮기거나 방의 size를 키우세요
perch-furniture-askew = 가구는 벽과 나란히 놓아야 해요; 0, 90, 180, 270 중 하나를 쓰세요
perch-add-block-corner = (0.5, 0.4, 0.3) 같은 미터 단위의 모서리 좌표
perch-flat-block = 블록이 납작해요; "from"의 맞은편 모서리를 지정하세요
perch-unknown-name = { $kind ->
    [cue] "{ $typed }" 신호가 없어요; { $remedy }
    [clip] "{ $typed }" 클립이 없어요; { $remedy }
    [picture-clip] "{ $typed }" 그림 클립이 없어요; { $remedy }
   *[state] "{ $typed }" 상태가 없어요; { $remedy }
}

## A new pet from drawings

starter-cell-for-folder = --cell은 스프라이트 시트용인데 { $path } 경로는 폴더예요; 이 옵션을 빼세요
starter-cells-misfit = { $path } 그림이 { $width } x { $height } px이라 { $cell_width } x { $cell_height } 셀로는 딱 맞게 채울 수 없어요; --cell을 고치세요
starter-blank-picture = { $path }에 그려진 게 없어요; 다른 그림을 고르세요
starter-no-pictures = { $place }에 그림이 없어요; PNG, GIF, WebP 프레임이 든 폴더를 지정하세요
starter-all-left-out = 모든 그림이 제외됐어요; 하나에 용도를 지정하세요
starter-unusable = 그림을 쓸 수 없어요: { $cause }
starter-row = { $row }행

## Cast files

cast-usage-sheet = 시트 이름과, 있다면 추가 포즈를 받아요: human('ada', {"{"} sit: ['ada/sit'] {"}"})
cast-usage-cells = 시트 이름, 행, 첫 열과 마지막 열을 받아요: cells('ada', 2, 1, 6)
cast-usage-mouths = 폴더와 포즈별 행을 받아요: mouths('talk', {"{"} idle: 'profile' {"}"})
cast-no-condition = 조건이 아니라서 성립할 수 없어요; { $remedy }
cast-one-comparison = 여기서는 { $first }만 적용돼요; 범위를 쓰려면 `all` 안에 두 개를 넣으세요
cast-not-a-pair = { $example } 같은 텍스트 두 개가 필요해요
cast-too-many-pieces = 요소가 한도인 { $limit }개를 넘어요; 여러 개로 나누세요
cast-add-rect = rect: [280, 300, 80, 100] 같은 영역
cast-bad-rect = 변의 길이가 1~2048인 [x, y, 너비, 높이]가 필요해요
cast-add-image = 이미지 또는 states: {"{"} shut: 'box/r1c1', open: 'box/r1c2' {"}"} 같은 상태
cast-too-many-states = 상태가 한도인 { $limit }개를 넘어요; 일부를 삭제하세요
cast-no-prop-state = 소품에 그런 상태가 없어요; { $remedy }
cast-no-character = 몸이 있는 "{ $wanted }" 캐릭터가 없어요; { $remedy }
cast-no-pose = { $name }에게 그런 포즈가 없어서 { $rest } 포즈를 보여 줘요; { $remedy }
cast-declares-nothing = 아무것도 선언하지 않아요; characters: {"{"} ada: {"{"} name, color, sprites {"}"} {"}"} 또는 props를 추가하세요
cast-too-many-characters = 캐릭터가 한도인 { $limit }개를 넘어요; 파일을 나누세요
cast-character-id-taken = 다른 캐릭터가 "{ $id }" ID를 쓰고 있어서 제외해요; 하나의 이름을 바꾸세요
cast-add-name = name: 'Ada' 같은 이름
cast-add-colour = color: '#f0c040' 같은 말풍선 색
cast-add-sprites = sprites: human('ada') 같은 포즈 또는 offscreen: true
cast-no-walk = walk 포즈가 없어서 { $rest } 포즈를 대신 보여 줘요; 포즈를 추가하세요
cast-no-piece = 그런 소품, 핫스폿, 액터가 없어요; { $remedy }
cast-second-object = 클릭에는 두 번째 대상이 없어서 이 규칙은 적용될 일이 없어요
cast-add-piece = 적용할 요소
cast-command-skipped = 이 명령은 건너뛰어요; Perch가 따르는 명령: { $commands }
cast-no-rest-image = 서 있을 때의 이미지가 없어요; idle: ['ada/r3c3']처럼 하나 추가하세요
cast-no-idle = idle 포즈가 없어서 { $name } 포즈를 대신 보여 줘요; 포즈를 추가하세요
cast-walk-mouths = 걷기에는 입 모양이 없어서 표시될 일이 없어요; 삭제하세요
cast-add-open-mouths = { "['talk/t2']" } 같은 벌린 입 모양
cast-add-closed-mouth = 입을 다문 이미지
cast-too-many-poses = 포즈가 한도인 { $limit }개를 넘어요; 일부를 삭제하세요
cast-ends-early = { $wanted } 자리에서 파일이 끝나요; 빠진 부분을 추가하세요
cast-endless-comment = 주석이 끝나지 않아요; */ 기호로 닫으세요
cast-too-many-calls = 파일 하나에서 { $limit }번까지 호출할 수 있어요; 파일을 나누세요
cast-wanted-object = {"{"} {"}"} 안에 쓴 객체
cast-wanted-member = `key: value`
cast-endless-text = 텍스트가 끝나지 않아요; 같은 따옴표로 닫으세요
cast-wanted-plain-text = 일반 텍스트
cast-no-image = 그런 이미지가 없어요; art/{ $id }.png 파일을 추가하세요
cast-no-image-or-cell = 그런 이미지가 없어요; art/{ $id }.png 파일이나 art/{ $sheet }.png의 해당 셀을 추가하세요
cast-unexpected = { $wanted } 자리에 `{ $found }` 코드가 있어요; 단순한 값과 human(), cat(), cells(), mouths() 호출만 읽으니 다른 코드는 결과 값으로 바꿔 쓰세요
cast-wanted-equals = 등호
cast-wanted-type-end = 타입의 끝
cast-wanted-number = 숫자
cast-wanted-value = 값
cast-wanted-comma = 쉼표 또는 { $close }

## Desk Pals

pals-add-animations = "walk" 같은 애니메이션 하나 이상
pals-no-animations = 하나도 없어요; "walk" 같은 애니메이션을 하나 이상 추가하세요
pals-add-frames = PNG 파일 이름 목록
pals-no-frames = 목록이 비어 있어요; PNG 파일을 하나 이상 지정하세요
pals-too-many-frames = 모두 { $frame_count }프레임으로, 전체 한도인 { $limit }프레임을 넘어요; { $excess }개를 삭제하세요
pals-not-plain-png = "{ $name }" 값은 단순한 .png 파일 이름이 아니에요; PNG를 하위 폴더가 아닌 pal.json 옆에 두세요
pals-wrong-size = 이미지는 { $width } x { $height } px인데 sprite.width와 sprite.height에는 { $wanted_width } x { $wanted_height } 크기로 적혀 있어요; 이미지 크기를 바꾸거나 값을 고치세요
pals-wrong-version = 이 형식은 버전 1만 있어요; "format": 1로 쓰세요
pals-add-id = "my-pet" 같은 ID
pals-add-name = 펫 이름
pals-blank-name = 비어 있어요; 펫 이름을 쓰세요
pals-add-states = "move": true가 있는 상태 하나 이상
pals-too-many-states = 한도인 { $limit }개를 넘어요; 일부를 삭제하세요
pals-no-state-moves = 움직이는 상태가 없어요; 하나 이상에 "move": true를 추가하세요
pals-reserved-name = "{ $name }" 이름은 엔진용으로 예약돼 있어요; 상태 이름을 바꾸세요
pals-not-lowercase = 상태 이름은 소문자여야 해요; "{ $name }"처럼 바꾸세요
pals-add-animation-name = 애니메이션 중 하나의 이름
pals-no-animation = "{ $clip }" 애니메이션이 없어요; { $remedy }
pals-no-state = "{ $name }" 상태가 없어요; { $remedy }
pals-no-weights = 가중치가 0보다 큰 상태가 없어서 어느 상태든 이어질 수 있어요; 하나에 가중치를 주세요
pals-missing-file = "{ $name }" 파일이 없어요; pal.json 옆에 추가하세요
pals-missing-file-near = "{ $name }" 파일이 없어요; 파일을 추가하세요. 아니면 혹시 "{ $near }" 아닌가요?
pals-bad-id = ID는 영문 소문자, 숫자, 하이픈으로 된 1~{ $limit }자여야 해요; "{ $mended }"처럼 써 보세요
pals-add-width = 모든 프레임의 너비(픽셀)
pals-add-height = 모든 프레임의 높이(픽셀)

## Codex pets

codex-rows-ignored = 행을 지정한 애니메이션은 무시하고 표준 행을 재생해요; "frames"에 셀을 나열하세요
codex-add-cells = { "[0, 1, 2]" } 같은 셀 번호 목록
codex-empty-cells = 이 셀들에는 그림이 없어서 애니메이션을 제외해요; 다른 셀을 지정하세요
codex-empty-first-row = 시트의 첫 행이 비어 있어요; 거기에 idle 프레임을 그리세요
codex-add-number = 정수
codex-cells-misfit = { $width } x { $height } px 시트를 { $limit }개 이하의 셀로 딱 맞게 나눠야 해요; 값을 고치세요
codex-wrong-size = 시트가 { $width } x { $height } px이에요; 1536 x 1872나 1536 x 2288 또는 같은 비율로 만들거나 "frame"에 구성을 적으세요
codex-wrong-version = 시트가 { $count }행이라 그대로 읽어요; 숫자를 고치세요

## Jacky skins

jacky-no-idle-folder = "idle"에 쓸 폴더가 지정되지 않았어요; "idle": "Idle"을 추가하세요
jacky-missing-folder = 이 애니메이션이 없어요; PNG 프레임 { $least }개 이상으로 추가하세요
jacky-missing-flat = 이 애니메이션이 없어요; { $place }_0.png 외에 { $more }개 이상을 추가하거나, 폴더형 스킨이라면 "type": "flat"을 삭제하세요
jacky-unused-folder = 쓰이지 않는 폴더예요; 혹시 "{ $folder }" 아닌가요?
jacky-unknown-animation = Jacky에는 "{ $name }" 애니메이션이 없어서 무시해요; { $remedy }
jacky-frame-skipped = 이 프레임은 건너뛰어요: { $error }
jacky-add-avatar = animationData가 있는 아바타
jacky-add-rows = 행마다 항목 하나
jacky-too-few-cells = 시트에 셀이 { $columns } x { $rows }개뿐이라 프레임이 모자라요; 두 파일을 함께 다시 내보내세요
jacky-no-idle-row = { $least }프레임 이상인 "idle" 행이 없어요; 추가하거나 state_map에 다른 행을 지정하세요
jacky-small-sheet = { $typed } 파일이 프레임 하나({ $width } x { $height } px)보다 작아요; 아바타의 width와 height를 고치세요
jacky-outside-skin = 여기서는 무시돼요; "skin" 블록 안으로 옮기세요
jacky-not-a-skin = "{ $kind }" 패키지인데 스킨만 펫이 될 수 있어요; 스킨이라면 "skin"으로 쓰세요
jacky-unknown-type = "{ $kind }" 유형의 스킨은 지원하지 않아요; 그림을 PNG 프레임으로 잘라 Idle 같은 애니메이션별 폴더에 넣고 이 필드를 삭제하세요
jacky-too-few-frames = PNG 프레임이 { $count }개인데 애니메이션에는 { $least }개 이상이 필요해요; { $more }개를 더 추가하세요

## Shimeji

shimeji-wrong-root = Shimeji 설정 파일이 아니에요; 루트 요소가 Mascot이어야 해요
shimeji-circle = 다음 동작이 서로 순환 참조해요: { $circle }; 반복하려면 Loop="true"를 쓰세요
shimeji-too-many-parts = 동작이 한도인 20,000개 부분, { $limit }단계 깊이를 넘어요; 단순화하세요
shimeji-silent = { $typed } 소리는 나지 않아요: { $error }
shimeji-missing-sound = 파일이 없어요; sound 폴더에 넣으세요
shimeji-unplayable-sound = 재생할 수 없어요({ $error }); 16비트 WAV로 다시 내보내세요
shimeji-too-many-behaviours = 행동이 한도인 1,000개를 넘어요; 일부를 삭제하세요
shimeji-behaviour-twice = "{ $name }" 행동이 이미 있어서 이것은 무시해요; 이름을 바꾸세요
shimeji-behaviours-skipped = Perch는 창을 옮기지 않고 { $classes } 동작도 하지 않아서 다음 행동은 건너뛰어요: { $skipped }
shimeji-stray-element = 이 { $element } 요소는 여기에 올 수 없어서 무시해요; 삭제하세요
shimeji-no-images = 지정된 이미지가 이 폴더에 하나도 없어요({ $missing }); 추가하세요
shimeji-no-pose = Image가 있는 Pose가 없어요; 하나 추가하세요
shimeji-unreadable-info = 읽을 수 없어서 제작자 정보가 없어요; 고치거나 삭제하세요
shimeji-script-left-out = "{ $script }" 스크립트는 제외해요: { $error }
shimeji-parameter-circle = 매개변수가 서로를 참조해 정의돼 있어요; 하나에 숫자를 지정하세요
shimeji-no-action = "{ $name }" 동작이 없어서 이 동작이 필요한 항목은 제외해요; 동작을 추가하세요
shimeji-no-action-near = "{ $name }" 동작이 없어서 이 동작이 필요한 항목은 제외해요; 혹시 "{ $near }" 아닌가요?
shimeji-lone-file = 이 파일은 무시하고 표준 행동을 써요; 옆에 { $lacking } 파일을 추가하세요
shimeji-sounds-left-out = 전체 한도인 32 MiB를 넘는 소리 { $count }개는 빼고 실행해요; 소리를 짧게 줄이세요
shimeji-missing-images = 이 폴더에 없는 이미지 { $count }개는 빼고 실행해요; 다음을 추가하세요: { $missing }

## eSheep

esheep-too-many-animations = 애니메이션이 한도인 1,000개를 넘어요; 일부를 삭제하세요
esheep-no-id = 이 애니메이션은 고유한 ID가 없어서 제외해요; ID를 지정하세요
esheep-no-animations = 프레임이 있는 애니메이션이 없어요; <animations> 아래에 하나 추가하세요
esheep-bad-frame = 이 프레임은 제외해요; 0~{ $last } 사이의 타일 번호를 쓰세요
esheep-no-frames = 이 애니메이션은 프레임이 없어서 제외해요; <sequence>에 하나 추가하세요
esheep-silent = 이 소리는 나지 않아요({ $error }); MP3로 다시 인코딩하세요
esheep-sounds-too-large = 전체 한도인 32 MiB를 넘어서 이 소리는 나지 않아요; 소리를 짧게 줄이세요
esheep-no-picture = 그림이 없어요; <tilesx>, <tilesy>, <png>가 든 <image>를 추가하세요
esheep-not-base64 = <png>가 base64가 아니에요({ $error }); 시트를 다시 인코딩하세요
esheep-bad-tiles = <{ $key }> 값은 1~{ $most } 사이의 타일 수여야 해요; 값을 고치세요
esheep-no-sound = 소리가 없어요
esheep-unknown-name = "{ $name }" 이름을 알 수 없어요; { $remedy }
esheep-taken-as-zero = "{ $expression }" 식은 0으로 처리해요: { $error }
esheep-no-animation = { $id }번 애니메이션이 없어서 제외해요; 다른 애니메이션의 ID를 지정하세요
esheep-unknown-place = 알 수 없는 위치라 이 항목은 제외해요; { $remedy }

## DyberPet

dyberpet-add-default = "default"처럼 서 있는 모습을 보여 주는 동작
dyberpet-add-acts = 동작 목록
dyberpet-no-act = act_conf.json에 "{ $name }" 동작이 없어요; { $remedy }
dyberpet-add-images = 그림 파일 이름의 앞부분
dyberpet-no-pictures = 그런 그림이 없어요; { $folder }/{ $prefix }_0.png 파일을 추가하세요

## Aseprite

aseprite-damaged = 손상됐거나 Aseprite 파일이 아니에요; Aseprite에서 다시 저장하세요
aseprite-tilemap = 타일맵 레이어가 있어요; 일반 레이어로 변환하거나 스프라이트 시트를 JSON과 함께 내보내세요
aseprite-add-frames = 프레임(시트를 JSON과 함께 다시 내보내면 돼요)
aseprite-add-pixels = 픽셀 수
aseprite-outside-sheet = { $width } x { $height } px 시트 바깥에 있어요; 두 파일을 함께 다시 내보내세요
aseprite-frames-and-tags = 프레임은 하나 이상, 태그는 { $limit }개 이하여야 해요; Aseprite에서 고치세요
aseprite-bad-tag = 이 태그는 스프라이트에 없는 프레임을 써서 제외해요; Aseprite에서 고치세요
aseprite-add-frame-number = 프레임 번호

## Workshop packages

workshop-six-panels = 여섯 프레임짜리 시트 같은데 통째로 표시돼요; 프레임마다 PNG로 따로 저장하거나 GIF를 쓰세요
workshop-empty-prompt = 텍스트가 없어서 제외해요; "en"이나 다른 언어 아래에 추가하세요
workshop-no-art = 그림이 있는 포즈가 없어요; "idle": {"{"}"animation_paths": ["assets/idle_01.png"]{"}"} 항목을 추가하세요
workshop-nameless-pose = 고유한 이름이 없어서 제외해요; 이름을 바꾸세요
workshop-no-idle = 그림이 없거나 꺼져 있어서 펫이 "{ $key }" 포즈로 쉬어요; animation_paths를 지정하세요
workshop-movement-ignored = "{ $key }" 포즈는 펫의 움직임을 따르기 때문에 이 값은 무시해요; 다른 이름의 포즈에 지정하세요
workshop-no-frames = 프레임이 없어서 이 포즈에서는 펫이 원래 모습 그대로예요; 프레임을 나열하세요
workshop-movement-off = 값이 없어서 펫이 움직이지 않아요; "enabled": true를 추가하세요
workshop-no-steps = 단계가 없는 시퀀스는 움직이지 않아요; {"{"}"dx": 100{"}"} 같은 단계를 추가하세요
workshop-gravity-on = 켜져 있어서 공중으로 움직이다 떨어질 수 있어요; "gravity": false를 추가하세요
workshop-violent-shake = { $across } px만큼 흔들면 순간 이동처럼 보여요; 4~16 사이로 지정하세요
workshop-too-far = { $across } px은 대부분의 화면에서 너무 멀어서 펫이 가장자리에서 멈춰요; { $limit } 미만으로 지정하세요
workshop-add-config = 펫의 "pet_config.json"
workshop-blank-config = 비어 있어요; 펫의 "pet_config.json"을 지정하세요
workshop-changed = 읽는 도중에 { $path } 파일이 바뀌었어요; 다시 시도하세요
workshop-cannot-draw = { $name } 그리기에 실패했어요: { $error }
workshop-add-type = "type": "pose", "pet" 또는 "care"

## Text from the built-in packs. Each id is made of the first seven words of the English.

pack-cat = 고양이
pack-sheep = 양
pack-marmalade = 치즈
pack-patches = 삼색이
pack-cocoa = 코코아
pack-frost = 서리
pack-smoke = 먼지
pack-domino = 도미노
pack-biscuit = 쿠키
pack-crumpet = 호떡
pack-pip = 폴짝이
pack-prince-pip = 폴짝 왕자
pack-a-ginger-tabby-who-supervises-your-work = 집사의 일을 감독하는 치즈 고양이예요. 집사를 좋아하는 건 절대 아니래요.
pack-a-woolly-minded-philosopher-who-suspects-that = 세상 만물이 대체로 풀이 아닐까 의심하는, 머릿속까지 몽실몽실한 철학자예요.
pack-a-frog-with-plenty-to-say-he = 할 말이 많은 개구리예요. 왕자는 아니라고 잡아떼요.

pack-animals = 동물
pack-coats = 털옷

pack-ball = 공
pack-a-rubber-ball-throw-it-and-a = 고무공이에요. 던지면 펫이 물어 와요.
pack-box = 상자
pack-a-cardboard-box-to-be-pushed-stacked = 밀고, 쌓고, 쏙 들어가 앉는 종이 상자예요.
pack-feather = 깃털
pack-a-feather-that-dangles-from-the-pointer = 포인터에 매달린 깃털이에요. 펫이 살금살금 다가와 덮쳐요.
pack-yarn = 털실
pack-a-ball-of-yarn-to-be-batted = 툭툭 치며 굴리는 털실 뭉치예요.

pack-den = 보금자리
pack-a-living-room-with-a-sofa-a = 소파와 캣타워, 볕 드는 창가가 있는 거실이에요.
pack-bowl-and-bed = 밥그릇과 침대
pack-click-the-bowl-to-serve-a-meal = 밥그릇을 클릭하면 밥을 담고, 침대를 클릭하면 펫을 불러요.
pack-bowl = 밥그릇
pack-bowl-empty = 빈 밥그릇
pack-bowl-half = 반쯤 찬 밥그릇
pack-bowl-full = 가득 찬 밥그릇
pack-cat-tree = 캣타워
pack-sofa = 소파
pack-windowsill = 창턱
pack-table = 탁자
pack-bed = 침대
pack-armchair = 안락의자
pack-lamp = 스탠드
pack-bookcase = 책장
pack-plant = 화분
pack-made = 정돈됨
pack-rumpled = 헝클어짐
pack-empty = 텅 빔
pack-half = 절반
pack-full = 가득

pack-walk = 걷기
pack-idle = 가만히 있기
pack-sit = 앉기
pack-sleep = 잠자기
pack-groom = 그루밍
pack-stretch = 기지개
pack-happy = 신남
pack-climb-screen = 화면 오르기
pack-climb-window = 창 오르기
pack-graze = 풀 뜯기
pack-puff = 부풀리기
pack-front = 앞모습
pack-back = 뒷모습
pack-talk = 말하기
pack-point = 가리키기
pack-use = 만지작
pack-seated = 앉은 자세
pack-wave = 손 흔들기
pack-stand = 서기
pack-lie = 엎드리기
pack-shake = 몸 털기
pack-purr = 골골송
pack-sitpurr = 앉아서 골골송
pack-liepurr = 엎드려 골골송
pack-sniff = 킁킁
pack-bow = 꾸벅 인사

pack-the-pantry = 간식 창고
pack-perch-s-own-food-gifts-and-odd = Perch의 기본 음식, 선물, 알바예요.
pack-kibble = 사료
pack-plain-cheap-and-always-there = 평범하고 저렴하고 언제나 있어요.
pack-crunch-crunch = 오독오독.
pack-that-fills-a-gap = 이제 좀 살겠어요.
pack-fish-biscuit = 생선 과자
pack-a-small-treat-between-meals = 끼니 사이에 먹는 작은 간식이에요.
pack-is-there-another = 하나 더 없어요?
pack-crumbs-everywhere-worth-it = 온통 부스러기지만 후회는 없어요.
pack-apple = 사과
pack-crisp-and-good-for-a-pet = 아삭아삭하고 몸에도 좋아요.
pack-juicy = 과즙 팡팡!
pack-i-will-hide-the-core-somewhere = 사과 심은 어디 숨겨 둘게요.
pack-sardine = 정어리
pack-gone-in-one-bite = 한입에 꿀꺽.
pack-fish-for-me = 생선이다! 저 주는 거예요?
pack-you-always-know-what-i-like = 제 입맛을 어쩜 이렇게 잘 알아요?
pack-stew = 스튜
pack-a-whole-warm-dinner = 따끈하고 든든한 한 끼예요.
pack-warm-all-the-way-down = 뱃속까지 뜨끈해요.
pack-nobody-makes-it-like-you-do = 이 손맛은 아무도 못 따라와요.
pack-berry-cake = 딸기 케이크
pack-for-a-day-worth-marking = 특별한 날에 딱이에요.
pack-is-it-my-birthday = 오늘 제 생일이에요?
pack-i-saved-you-the-berry-nearly = 딸기는 남겨 뒀어요. 아니, 그럴 뻔했어요.
pack-ball-of-yarn = 털실 뭉치
pack-it-will-be-everywhere-by-evening = 저녁이면 온 집 안에 풀려 있을 거예요.
pack-it-moved-i-saw-it-move = 움직였어요! 제가 분명히 봤어요!
pack-feather-wand = 깃털 낚싯대
pack-impossible-to-ignore = 도저히 못 본 척할 수 없어요.
pack-got-it-no-got-it = 잡았다! 아니네. 잡았다!
pack-again-with-you-it-never-gets-old = 또 해요! 같이 놀면 질리지가 않아요.
pack-soft-brush = 부드러운 빗
pack-a-good-long-brushing = 오래오래 시원하게 빗어 줘요.
pack-a-little-to-the-left-please = 조금만 더 왼쪽이요.
pack-i-could-stay-like-this-all-day = 하루 종일 이러고 있고 싶어요.
pack-blanket = 담요
pack-just-the-size-for-one-pet = 한 마리가 덮기 딱 좋은 크기예요.
pack-mine-now = 이제 제 거예요.
pack-it-smells-of-you = 제가 좋아하는 사람 냄새가 나요.
pack-seashell = 소라 껍데기
pack-the-sea-is-still-in-it = 안에 아직 바다가 들어 있어요.
pack-i-can-hear-the-sea = 파도 소리가 들려요!
pack-star-in-a-jar = 병 속의 별
pack-it-hums-a-little-at-night = 밤이면 나지막이 흥얼거려요.
pack-you-caught-a-star-for-me = 별을 따 왔네요. 저를 위해서.

pack-cursor-chaser = 커서 추격대
pack-someone-has-to-keep-an-eye-on = 누군가는 지켜봐야 하잖아요.
pack-the-cursor-is-accounted-for = 커서, 이상 없어요.
pack-icon-duster = 아이콘 먼지떨이
pack-every-corner-of-every-icon = 아이콘마다 구석구석.
pack-not-a-speck-left-achoo = 먼지 한 톨 없어요. 에취!
pack-window-washer = 창문 닦이
pack-all-of-them-even-the-minimised = 최소화된 창까지 전부요.
pack-you-can-see-right-through-them-now = 이제 창 너머가 훤히 보여요.
pack-keyboard-warmer = 키보드 데우기
pack-mostly-lying-down = 주로 누워 있는 일이에요.
pack-your-keys-are-toasty = 키보드가 따끈따끈해요.
pack-bug-hunter = 버그 사냥꾼
pack-demanding-and-well-paid = 힘들지만 보수가 짭짤해요.
pack-caught-three-released-one = 세 마리 잡고 한 마리는 놔줬어요.
pack-night-watch = 야간 경비
pack-a-long-quiet-shift = 길고 조용한 근무예요.
pack-nothing-to-report-and-i-reported-it = 보고할 게 없다고 보고했어요.

pack-is-there-anything-to-eat = 뭐 먹을 거 없어요?
pack-my-tummy-feels-very-empty = 배가 등에 붙겠어요.
pack-a-snack-would-be-nice = 간식 하나 있으면 딱 좋겠는데요.
pack-that-rumble-was-me = 방금 꼬르륵 소리, 저예요.
pack-i-keep-thinking-about-stew = 스튜가 눈앞에 아른거려요.
pack-i-have-room-for-a-meal-lots = 밥 들어갈 자리 있어요. 아주 넉넉하게요.
pack-even-plain-kibble-sounds-like-a-feast = 지금은 맨 사료도 진수성찬이에요.
pack-i-am-running-on-crumbs = 부스러기 힘으로 버티는 중이에요.
pack-i-could-do-with-a-pat = 한 번만 쓰다듬어 줄래요?
pack-it-is-a-grey-sort-of-day = 왠지 마음이 흐린 날이에요.
pack-i-am-not-quite-myself = 오늘은 저답지가 않네요.
pack-my-bounce-has-gone-missing = 통통 튀던 기운이 어디 갔을까요.
pack-a-little-company-would-help = 잠깐 곁에 있어 주면 나아질 것 같아요.
pack-everything-feels-a-bit-uphill = 뭘 해도 오르막길 같아요.
pack-i-have-a-small-cloud-over-me = 머리 위에 작은 먹구름이 떠 있어요.
pack-just-a-sigh-it-had-to-go = 그냥 한숨이에요. 담아 둘 데가 없어서요.
pack-there-you-are = 왔네요!
pack-i-kept-your-place-for-you = 자리 맡아 놨어요.
pack-oh-good-it-is-you = 누군가 했더니, 반가워요.
pack-together-again-that-is-better = 다시 함께네요. 이래야죠.
pack-i-was-hoping-you-would-come = 언제 오나 기다렸어요.
pack-hello-i-saved-up-some-gladness = 어서 와요! 반가움을 잔뜩 모아 뒀어요.
pack-the-desktop-is-not-the-same-without = 혼자 있으니 바탕 화면이 허전했어요.
pack-my-favourite-face = 제가 제일 좋아하는 얼굴이에요!
pack-look-what-i-found-under-a-window = 창 밑에서 뭘 찾았는지 보세요!
pack-coins-they-were-behind-an-icon = 코인이다! 아이콘 뒤에 있었어요.
pack-something-shiny-and-it-is-for-us = 반짝이는 걸 찾았어요. 우리 거예요.
pack-the-corner-of-the-screen-had-change = 화면 구석에 잔돈이 있었어요.
pack-finders-keepers-well-finders-sharers = 주운 펫이 임자죠. 그래도 나눠 줄게요.
pack-a-good-mood-and-loose-change-what = 기분도 좋은데 잔돈까지. 운수 대통이에요!
pack-i-shook-a-folder-and-these-fell = 폴더를 흔들었더니 이게 떨어졌어요.
pack-five-coins-only-slightly-dusty = 코인 다섯 개예요. 먼지만 조금 묻었어요.
pack-that-gave-me-an-appetite = 일했더니 입맛이 도네요.
pack-job-done-is-there-a-meal-in = 일 끝났어요. 밥도 주나요?
pack-earning-is-hungry-business = 다 먹고살자고 하는 일인데 배고파요.
pack-i-thought-about-food-for-the-whole = 막판에는 내내 밥 생각만 했어요.
pack-wages-are-nice-but-i-cannot-chew = 알바비도 좋지만 씹어 먹을 순 없잖아요.
pack-all-that-effort-has-left-a-gap = 힘을 썼더니 배가 쏙 꺼졌어요.
pack-clocking-off-and-ready-for-a-bite = 퇴근! 이제 먹을 준비 됐어요.
pack-i-believe-i-have-earned-a-snack = 이 정도면 간식값은 한 것 같은데요.
pack-i-could-not-eat-another-bite = 한 입도 더 못 먹겠어요.
pack-full-to-the-brim = 목까지 꽉 찼어요.
pack-there-is-no-room-left-even-for = 케이크 들어갈 배도 없어요.
pack-i-feel-pleasantly-round = 기분 좋게 동그래졌어요.
pack-my-tummy-is-closed-until-further-notice = 제 배는 당분간 휴업이에요.
pack-so-this-is-what-plenty-feels-like = 등 따습고 배부르다는 게 이런 거군요.
pack-not-one-crumb-more-would-fit = 부스러기 하나도 더 안 들어가요.
pack-i-may-have-to-be-rolled-from = 이제부턴 저를 굴려서 옮겨야 할지도 몰라요.
pack-life-is-good-up-here = 여기 위는 참 살 만해요.
pack-no-complaints-at-all = 더 바랄 게 없어요.
pack-fed-and-happy-that-is-the-whole = 배부르고 행복하고. 그거면 됐어요.
pack-i-would-not-change-a-pixel = 픽셀 하나도 바꾸고 싶지 않아요.
pack-i-feel-like-humming = 콧노래가 절로 나와요.
pack-if-i-had-a-diary-this-would = 일기를 쓴다면 오늘엔 별표를 칠 거예요.
pack-everything-is-just-the-right-size = 모든 게 딱 알맞아요.
pack-i-tried-to-think-of-a-worry = 걱정거리를 떠올려 봤는데 하나도 없네요.
pack-you-are-my-favourite-person = 세상에서 제일 좋아해요.
pack-i-like-it-when-you-are-here = 같이 있으면 참 좋아요.
pack-of-all-the-desktops-i-am-glad = 수많은 바탕 화면 중에 여기라서 다행이에요.
pack-we-make-a-good-pair-you-and = 우리 둘은 환상의 짝꿍이에요.
pack-i-would-pick-you-every-time = 몇 번을 다시 골라도 여기로 올 거예요.
pack-you-take-such-good-care-of-me = 늘 잘 돌봐 줘서 고마워요.
pack-i-am-on-your-side-whatever-it = 무슨 일이 있어도 우린 한편이에요.
pack-nothing-needed-i-am-just-fond-of = 필요한 건 없어요. 그냥 좋아서요.
pack-not-hungry-yet-just-thinking-about-it = 아직 배는 안 고파요. 생각만 하는 거예요.
pack-i-could-eat-i-could-also-wait = 주면 먹고요. 기다릴 수도 있고요.
pack-i-wonder-what-the-next-meal-will = 다음 밥은 뭘까요?
pack-there-is-a-biscuit-sized-space-opening = 뱃속에 과자 하나만 한 자리가 났어요.
pack-no-hurry-but-i-do-remember-where = 급한 건 아닌데, 상점이 어딘지는 기억해요.
pack-apple-or-stew-purely-as-a-question = 사과랑 스튜 중에 뭐가 좋을까요? 그냥 물어본 거예요.
pack-my-tummy-has-cleared-its-throat = 제 배가 방금 헛기침을 했어요.
pack-i-am-planning-my-next-snack-in = 다음 간식 계획을 꼼꼼히 세우는 중이에요.

## What the pets say. Each line is one remark, and a language may have more or fewer than English.

# The cat: a pompous boss who will not admit to being fond of you.
lines-cat =
    .random =
        하던 일 하게. 감독 중이니까.
        검토해 봤는데, 고양이가 부족하군.
        이 회의, 낮잠으로 대체하지.
        따라다니는 게 아닐세. 현장 감사야.
        자네는 최고의 집사일세. 한 명 중에.
        마감은 내가 밀어 뒀네. 책상 밑으로.
        성과급일세. 마른 낙엽이야.
        빨간 점은 아직도 수배 중이네.
        전부 위임했더니 피곤하군.
        조직도? 내 사진 한 장이면 되네.
        건의는 상자에 넣게. 내가 깔고 잘 테니.
        잘했네. 방금 건 못 들은 걸로 하게.
        서류에 털 묻혀 놨네. 결재 끝.
        나는 실수를 안 하네. 선례를 남기지.
        청소기와는 변호사를 통해서만 얘기하네.
        자네 자리는 안전해. 캔을 딸 줄 알잖나.
        소파는 긁은 게 아니라 구조 조정일세.
        법인 카드로 참치 샀네. 업무 추진비야.
        나 때는 말이야, 상자도 직접 구했어.
        생선 가게는 나한테 맡기게. 경력직일세.
        내 목에 방울? 그 안건은 부결됐네.
        고양이 손도 빌리고 싶다고? 비싸네.
        꾹꾹이는 검증된 경영 기법일세.
        식빵 굽는 중이네. 신사업이야.
        누가 전선을 물었더군. 조사는 내가 맡지.
        자네 옆이 와이파이가 잘 터져서 있는 걸세.
        은퇴? 하루 종일 누워만 있으라고?
        내 도장은 분홍 젤리일세.
        부뚜막엔 먼저 올라가야지. 그게 리더야.
        누가 괴롭히면 말하게. 발목은 내가 맡지.
    .user =
        { $user } 집사, 계약을 연장하기로 했네.
        { $user } 집사, 기다린 건 아닐세. 시간만 쟀지.
    .time =
        회의록에 적게. { $time }, 나 깨어 있었음.
        현재 { $time }. 내가 승인한 시각일세.
    .night =
        { $time }. 드디어 정규 근무 시간이군.
        같이 있어 주지. 보안상의 이유로.
    .font =
        { $font }, 승인하네. Q에 꼬리가 있군.
        내 회고록은 { $font } 글꼴로 찍게.
    .theme =
        { $theme } 테마라. 줄무늬가 사는군.
        { $theme } 화면에도 털은 공평하게 묻히네.
    .screen =
        { $res }, 전부 내 명의일세.
        화면 { $monitors }대. 그중 내 것 { $monitors }대.
    .app =
        { $app }, 사용을 허가하네.
        { $app }, 그걸로 캔도 딸 수 있나?
    .title =
        “{ $title }”. 결재하지.
        “{ $title }”. 내 얘기도 나오나?
    .windows =
        창이 { $n }개인데 새 한 마리 없군.
        창이 { $n }개라. 우리 부서가 커졌어.
    .fullscreen =
        { $app }, 침대를 다 차지했군. 인정하네.
        조용히 감독하겠네.
    .window-opened =
        { $app }, 약속은 하고 왔나?
        새 지점이군. 개업을 허가하네.
    .window-closed =
        막 앉으려던 참이었는데.
        내가 민 게 아닐세. 자넨 못 본 거야.
    .pet =
        { $pet }, 우리 부서 인턴일세.
        { $pet }, 싹수가 보여. 낮잠 쪽으로.
        { $pet }보다 내가 위일세. 수염 순이야.
        { $pet }, 수습 통과일세. 소문내지 말게.
    .joined =
        { $pet }? 뽑은 기억이 없는데.
        어서 오게, { $pet }. 아랫목은 내 자리야.
    .left =
        { $pet }, 갔나. 눈에 털이 들어갔군.
        다시 우리뿐이군. 뭐… 나쁘지 않네.
    .speed-up =
        우다다가 아닐세. 긴급 출장이야.
        비키게. 낮잠에 늦었네.
    .speed-down =
        이제야 직급에 맞는 속도로군.
        느린 게 아니라 행차일세.
    .bigger =
        승진이군. 진작 그랬어야지.
        살이 아닐세. 털과 권위야.
    .smaller =
        권위는 그대로일세. 농축됐을 뿐.
        예산 삭감인가. 알겠네.
    .mouse-fast =
        저런 건 안 쫓네. 한 번 더 해 보게.
        복도에서 뛰지 말게.
    .mouse-idle =
        마우스가 멈췄군. 내 실적일세.
        저 마우스, 휴가 결재는 받았나?
    .mouse-click =
        그렇지, 잡아! 크흠… 계속하게.
        누가 노크하나? 회의 중일세.
    .mouse-near =
        가까이 와도 좋네.
        한 번만 쓰다듬게. 아무도 안 보면 두 번.
        용건만 말하게.
        연봉 얘기인가?
    .pickup =
        이건 절차에 어긋나네.
        들려 있어도 상사는 나일세.
        양복 구겨지네.
        내려놓게. 한 1분 뒤에.
    .drop =
        음, 여기서 내리지.
        별 세 개. 손은 따뜻하더군.
        어차피 여기 오려던 참일세.
        털을 처음부터 다시 빗어야겠군.
    .land =
        계획대로일세.
        바닥 점검 끝. 합격.
        방금 건 회의록에서 빼게.
        바닥 옮긴 담당자 누군가?
    .hug =
        계속하게.
        골골송이 아닐세. 냉각 팬 소리야.
        오늘 일정 다 취소하게.
        인사 고과에 반영하지.
    .jump =
        윗선에 다녀오겠네.
        잘 보고 배우게.
        중력은 실무진이나 따르는 걸세.
        이게 고속 승진이지.
    .asleep =
        음냐… 참치…
        …반려… 다시 써 오게…
    .hungry =
        밥그릇 바닥이 보이네. 비상 회의 소집.
        { $time }. 내 계산으론 밥때일세.
    .sad =
        삐친 게 아닐세. 부재중이야.
        누가 쓰다듬어도 문제 삼지 않겠네.
    .working =
        내가 실무를 하다니. 비밀로 하게.
        맡길 직원을 찾아보니 나뿐이더군.
    .full =
        됐네. 방금 회식하고 왔어.
        그 건은 보류해 두게.
    .fetched =
        이거 떨어뜨렸더군. 조심하게.
        놀이가 아닐세. 자산 회수야.
    .no-way =
        애초에 필요 없던 걸로 하지.
        그건 우리 부서 소관이 아닐세.
    .tired =
        법정 휴게 시간일세.
        자네가 가져오게. 감독은 내가 하지.
    .welcome =
        나갔었나? 문 앞에서 기다린 적 없네.
        지각일세. 적어 뒀어. 이리 오게.
    .morning =
        좋은 아침. 첫 안건은 아침밥일세.
        출근했나. 오늘도 수고하게.
    .found =
        소파 밑에서 나왔네. 상여금일세.
        배당금이야. 나한테 쓰게.
    .trick =
        자기 계발 좀 했지. 박수는 작게.
        보라고 한 건 아닐세. 그런데 봤나?
    .broke =
        예산이 없나? 좋아, 내가 벌어 오지.
        적자로군. 내가… 일을 해 보겠네.

# The sheep: a slow, gentle philosopher whose thoughts all end in grass.
lines-sheep =
    .random =
        나는 씹는다, 고로 존재해요.
        하늘은 수줍음 많은 풀밭 아닐까요?
        생각이 하나 났는데, 풀 뜯으러 갔어요.
        구름은 꿈을 이룬 양일까요?
        어디까지가 나고, 어디부터 스웨터일까요?
        매애. 자세한 건 나중에 말할게요.
        마음을 따라갔더니 점심이 있었어요.
        건초는 사연 있는 풀이에요.
        길을 잃은 게 아니에요. 널리 있는 거예요.
        위가 네 개인데, 넷 다 당신이 좋대요.
        이끼는 풀이 속삭이는 거예요.
        너 자신을 알… 어, 토끼풀이다.
        방금 아무 일도 없었어요. 참 좋았죠?
        나를 세어 본 적이 있어요. 푹 잤어요.
        양보다 질이라니, 조금 서운해요.
        양치기는 아는데, 양치질은 뭘까요?
        양말에는 양도 말도 없대요. 심오해요.
        산은 산이요, 풀은 밥이에요.
        금강산도 식후경. 나는 늘 식중이에요.
        풀이 죽었다고요? 저런, 어느 밭인가요?
        언덕은 들판이 생각에 잠긴 거예요.
        허수아비를 만났어요. 참 잘 들어 주더군요.
        책을 쓰고 있어요. 표지까지 먹었어요.
        웅덩이가 좋아요. 늘 양이 한 마리 있거든요.
        나무는 멈출 때를 놓친 풀이에요.
        무한은 아마 풀밭 아홉 개쯤일 거예요.
        못 먹는 것 중엔 당신이 제일 좋아요.
        무지개엔 맛있어 보이는 줄이 하나 있어요.
        내 양심은 폭신해요. 양의 마음이니까요.
        둘이면 벌써 양 떼예요. 같이 할래요?
    .user =
        { $user } 님은 풀이 아닌데도 좋아요.
        { $user }… 풀밭 이름으로 참 좋겠어요.
    .time =
        { $time }. 풀과 풀 사이의 시간이에요.
        시계는 { $time }, 내 느낌은 그냥 지금.
    .night =
        잠이 안 오면 나를 세요. 천천히 넘을게요.
        { $time }. 풀은 어둠 속에서도 초록일까요?
    .font =
        { $font }, 줄기가 참 연해 보여요.
        { $font } 글꼴의 ㅆㅆㅆ, 작은 풀밭 같아요.
    .theme =
        오늘은 { $theme } 들판이네요. 생각하기 좋아요.
        { $theme } 색도 초록의 한 종류일까요?
    .screen =
        { $res }. 아직 가장자리만 맛봤어요.
        화면을 { $monitors }까지 세다가 졸았어요.
    .app =
        { $app }, 풀의 한 종류인가요?
        그런데 { $app }도 행복할까요?
    .title =
        “{ $title }”. 맞는 말이에요.
        “{ $title }”. 곱씹어 볼게요.
    .windows =
        창이 { $n }마리. 아담한 무리네요.
        창이 { $n }개인데 바람 한 점 없네요.
    .fullscreen =
        결국 세상은 온통 { $app }…
        { $app }, 울타리를 넘었군요.
    .window-opened =
        어머, { $app } 싹이 났어요.
        새 풀밭이네요. 기대가 커요.
    .window-closed =
        { $app }, 봄이 오면 또 돋겠죠.
        어라. 내가 먹었나요?
    .pet =
        { $pet }도 마음만은 양이에요.
        { $pet }, 풀은 아니래요. 물어봤어요.
        { $pet } 뒤라면 어디든 따라가요. 버릇이라서.
        { $pet }하고 침묵을 나눠 먹는 중이에요.
    .joined =
        안녕, { $pet }. 이제 우린 한 무리예요.
        { $pet }! 막 상상하려던 참이었어요.
    .left =
        { $pet } 모양의 공기가 남았어요.
        { $pet } 몫의 풀은 남겨 둘게요. 조금은.
    .speed-up =
        다리가 먼저 가 버렸어요.
        이유를 알기도 전에 도착해요.
    .speed-down =
        아, 이제 생각이 따라오네요.
        천천히 가요. 풀은 도망 안 가요.
    .bigger =
        이제 일기 예보에 나오겠어요.
        양이 많아졌어요. 한 마리인데.
    .smaller =
        누가 나를 뜨거운 물에 빨았나요?
        양은 줄어도 매애는 그대로예요.
    .mouse-fast =
        저 화살표, 토끼풀을 봤나 봐요.
        왜 도망가죠? 우리도 갈까요?
    .mouse-idle =
        쉿. 화살표가 풀을 뜯고 있어요.
        화살표가 득도했나 봐요.
    .mouse-click =
        귀뚜라미다! 근처에 풀이 있겠어요.
        당신은 그렇게 씹나요?
    .mouse-near =
        안녕, 뾰족한 작은 새.
        킁킁. 풀은 아니지만 반가워요.
        나를 모는 건가요? 괜찮아요.
        뭘 가리키나요? 아, 나구나.
    .pickup =
        역시. 나는 구름이었어요.
        어, 땅이 산책을 갔네요.
        이게 높은 경지인가요?
        오늘 털 깎는 날인가요?
    .drop =
        비는 이런 기분이군요.
        여기도 저기랑 많이 닮았네요.
        떠날 때의 나와 같은 양일까요?
        날았다고 소문낼게요.
    .land =
        폭.
        땅은 존재해요. 방금 증명했어요.
        이래서 베개를 입고 다녀요.
        중력의 말에는 무게가 있네요.
    .hug =
        순모 100퍼센트예요.
        아, 삶의 의미가 이거였군요.
        무슨 생각 중이었더라. 계속해요.
        토끼풀보다 좋을 뻔했어요.
    .jump =
        누가 나를 세고 있나 봐요.
        울타리를 상상했어요. 넘을게요.
        잠깐, 구름.
        나는 뛴다, 고로… 어머!
    .asleep =
        음냐… 토끼풀…
        …양 한 마리… 나…
    .hungry =
        위 네 개가 같은 질문을 해요.
        비움에 대해 생각 중이에요. 배 속에서요.
    .sad =
        오늘의 나는 비구름인가 봐요.
        털이 무거워요. 쓰다듬으면 나을까요?
    .working =
        이게 노동이군요. 서 있기랑 비슷해요.
        동전은 못 먹어요. 계속 확인 중이에요.
    .full =
        고마워요. 아직 아까 걸 씹고 있어요.
        조금 더 자라게 둬요.
    .fetched =
        풀은 아니에요. 두 번 확인했어요.
        필요한데 왜 던졌을까요? 심오해요.
    .no-way =
        바라보기만 해야 하는 것도 있죠.
        이게 무소유인가 봐요.
    .tired =
        이 털은 달리기용이 아니에요.
        이제 공을 가만히 바라보기로 해요.
    .welcome =
        돌아왔네요! 안 보여도 존재했군요.
        이제 무리가 다 모였어요.
    .morning =
        좋은 아침. 이슬이 제때 왔어요.
        또 하루네요. 누가 자꾸 보내 줄까요?
    .found =
        털 속에 있었어요. 당신 건가요?
        동전을 찾았어요. 아무 맛도 안 나요.
    .trick =
        양이 이런 것도 되는군요.
        온몸으로 새 생각을 해 봤어요.
    .broke =
        동전이 없나요? 내 풀값은 벌어 볼게요.
        돈은 관념일 뿐이죠. 하나 벌어 올게요.

# The frog: a chatterbox who keeps letting slip that he was a prince.
lines-frog =
    .random =
        왕년엔 연못도 있었소. 조명은 여기가 낫구려.
        개굴. 이건 덤이오.
        마지막으로 말하는데, 왕자 아니오.
        왕관 자국이 아니오. 병뚜껑을 베고 잤소.
        형제가 사천인데, 말은 내가 제일 많소.
        궁궐이라니. 아흔아홉 칸 오두막이었소.
        짧게 말하자면… 아니, 안 되겠소.
        내 목이 쉰 날, 연못은 공휴일이었소.
        올챙이 적? 다 기억하오. 1장부터 들려주리까?
        우물 안도 살 만하오. 하늘이 좀 동그랄 뿐.
        청개구리라니! 조용히 하라면 떠들 뿐이오.
        뒷다리가 쑥 나온 날, 동네방네 알렸소.
        경칩은 내겐 그냥 자명종이오.
        콩쥐네 독을 막은 두꺼비, 우리 당숙이오.
        헌 집 주면 새 집 주는 건 두꺼비 쪽이오.
        짐이 생각하기에… 아, 짐이 무겁단 말이오.
        나는 물을 피부로 마시오. 입은 바쁘거든.
        비는 연못이 놀러 오는 것이오.
        왜가리는 속이 시커먼 장대요.
        수라는 드셨… 아니, 밥은 먹었소?
        궁에서 누가 찾거든 못 봤다고 하시오.
        어디까지 했더라? 옳지, 처음부터.
        달팽이가 얘기를 시작했는데, 아직 서론이오.
        조용히 있어 본 적도 있소. 그 얘길 하자면…
        동전 속 얼굴이 닮은 건 우연이오.
        마녀와는 화해했소. 응? 무슨 마녀?
        일기를 쓰는데 자꾸 먹이 번지오.
        그대가 좋소. 날 삼키려 든 적이 없잖소.
        여봐라! …라고 누가 그러더이다.
        할 말은 이게 다요. 아, 하나만 더!
    .user =
        { $user }! 목청껏 부르기 좋은 이름이오.
        { $user }, 고개를 들라. 앗, 옛 버릇이오.
    .time =
        { $time }! 수다 떨기 딱 좋은 때요.
        { $time } 현재, 여전히 왕자 아니오.
    .night =
        { $time }. 목청이 제일 트이는 때요.
        왜가리는 다 잠들었소. 편히 말하시오.
    .font =
        { $font } 쉼표는 꼭 내 돌 사진 같구려.
        어명도 { $font } 글꼴로… 아니, 엽서 말이오.
    .theme =
        { $theme } 테마라 내 피부가 빛나는구려.
        { $theme } 연못에 산 적이 있소. 들어 보겠소?
    .screen =
        { $res }, 넓은데 물 한 방울 없구려.
        이 책상의 연못은 { $monitors }개요. 세어 봤소.
    .app =
        이게 그 { $app }? 물은 깊소?
        { $app }에 버그 있소? 출출해서 묻소.
    .title =
        “{ $title }”! 그러고 보니 옛날에…
        “{ $title }”. 왕자는 안 나오오?
    .windows =
        연잎이 { $n }장! 훌륭한 연못이오.
        창이 { $n }개! 궁에는… 나야 모르오.
    .fullscreen =
        { $app }, 둑이 터졌구려!
        { $app } 앞에선 조용히 하겠소. 곧.
    .window-opened =
        { $app }, 물 위로 떠올랐소!
        새 청중이 왔구려!
    .window-closed =
        { $app }, 아직 얘기 안 끝났소!
        꼭 재미있는 대목에서 가더이다.
    .pet =
        { $pet }, 헤엄은 칠 줄 아오?
        { $pet }, 참 잘 들어 주는 벗이오.
        { $pet }, 절은 안 해도 되오.
        알아봤는데 { $pet }, 왜가리는 아니오.
    .joined =
        { $pet }! 내 얘기 아직 못 들었겠구려!
        반갑소, { $pet }. 누가 뭐래도 난 개구리요.
    .left =
        { $pet }, 왜가리 조심하시오!
        { $pet }, 결말도 안 듣고 가다니.
    .speed-up =
        이제야 다리가 입을 따라오는구려!
        물렀거라! 아니, 좀 지나가겠소!
    .speed-down =
        임금님 행차 같구려. 들은 얘기요.
        좋소. 가면서 더 떠들 수 있겠소.
    .bigger =
        드디어 황소개구리요!
        이제 왜가리가 날 피하겠구려.
    .smaller =
        도로 올챙이란 말이오?
        간장 종지에서 헤엄쳐도 되겠소.
    .mouse-fast =
        방금 파리였소?
        혀가 먼저 나갈 뻔했소.
    .mouse-idle =
        파리가 앉았소. 다들 꼼짝 마시오.
        조용하니 알 시절 얘기부터 하겠소.
    .mouse-click =
        귀뚜라미요? 소개 좀 해 주시오.
        아는 장단이오! 얼쑤, 개굴!
    .mouse-near =
        여기서 보니 꼭 파리 같구려.
        가까이 오시오. 소문이 하나 있소.
        뽀뽀 얘기라면 사양하오.
        마침 2장을 시작할 참이오!
    .pickup =
        왜가리만 아니어라, 제발.
        조심하시오, 미끄럽소!
        가마는 오랜만… 아니, 처음이오!
        연못으로 가는 거요?
    .drop =
        퐁당.
        태워 줘서 고맙소!
        그래서 아까 하던 얘긴데…
        열한 번 뛸 걸 아꼈구려.
    .land =
        철퍼덕.
        보통은 물이 있던데.
        일부러 납작해진 거요.
        배치기도 엄연한 다이빙이오.
    .hug =
        조심하시오, 좀 축축하오.
        뽀뽀는 안 되오. 개구리가 좋단 말이오.
        말문이 막히는구려. 거의.
        볕에 데운 바위보다 좋소.
    .refuse =
        고맙소만, 다 젖고 말 거요.
        마음만 받겠소. 마른 데가 없어서.
    .jump =
        폴짝!
        다리는 이러라고 있는 거요.
        얘기는 내려서 마저 하겠소!
        움츠린 건 다 이걸 위해서였소!
    .asleep =
        …내 왕관…
        쿨… 그래서 말인데…
    .hungry =
        파리 한 마리에 나라를 주겠소! 있다면.
        방금 건 개굴이 아니라 꼬르륵이오.
    .sad =
        오늘은 말할 기분이 아니구려.
        연못이 조금 그립소.
    .working =
        취직이라니! 아바마… 아버지가 놀라시겠소.
        서류가 축축해도 이해하시오.
    .full =
        하루살이 한 마리도 더는 못 먹소.
        한 입 더 먹으면 연잎이 가라앉소.
    .fetched =
        여기 황금 공이오! 아니, 그냥 공이오.
        좀 축축하지만 멀쩡하오.
    .no-way =
        이 다리에도 한계는 있소.
        게 아무도 없느냐! …없구려.
    .tired =
        폴짝이 다 떨어졌소.
        다리는 좀 쉬겠소. 입은 말고.
    .welcome =
        돌아왔구려! 풍악을 울려라!
        옥좌를 데워 놨소. 의자! 의자 말이오.
    .morning =
        기침하셨소? 아니, 잘 잤소?
        촉촉하니 좋은 아침이오.
    .found =
        분수 바닥에서 주웠소. 비밀이오.
        동전이오. 거기 얼굴은 내가 아니오.
    .trick =
        궁에서 배웠소. 아니, 연못! 연못에서.
        짜잔! 연습 좀 했소.
    .broke =
        국고가… 아니, 지갑이 비었소? 내가 벌겠소!
        돈줄이 말랐구려. 일자리를 알아보리까?

# The 3D cat: a young naturalist who wonders at everything.
lines-cat3d =
    .random =
        관찰 일지: 먼지는 혼자 있을 때 춤춘다.
        나방은 자기가 예쁜 걸 알까?
        햇살은 어디서 자는지 꼭 찾아낼 거야.
        거미한테 이름을 지어 줬어. 아직 대답은 안 해.
        달팽이는 방을 통째로 들고 다녀. 굉장하지!
        내 꼬리는 다른 종일지도 몰라.
        물고기도 비 오는 걸 알까?
        빗방울마다 거꾸로 된 세상이 들어 있어.
        바다를 보고 싶어. 아주 멀리서.
        냄새를 모으고 있어. 제일 아끼는 건 가을.
        부엉이는 소원을 이룬 고양이야.
        새를 잡으려는 게 아냐. 물어볼 게 있어서.
        밀면 꼭 떨어져. 과학은 멋져.
        애벌레는 자고 나면 날개가 생긴대. 나도 도전 중.
        수염은 늘 나보다 조금 먼저 도착해.
        나무는 아주 느린 분수야.
        너는 내가 제일 오래 한 연구야.
        침대 밑 탐사 결과: 양말 한 짝. 감동.
        문어는 심장이 셋이래. 세 배로 설레겠다.
        달이 자꾸 따라와. 집이 없나 봐. 키울까?
        신종 딱정벌레 발견! 단추일 수도 있어.
        도토리 안에는 나무가 접혀 있어.
        웅덩이는 하늘이 잠깐 쉬는 걸까?
        과자를 심었어. 원래 시간이 좀 걸려.
        천둥은 하늘의 골골송일지도 몰라.
        붕어빵을 조사했어. 붕어는 없었어.
        유리는 안 된다고 말하는 공기야.
        이름은 강아지풀인데 왜 내가 신날까?
        달토끼는 그 많은 떡을 누구 줄까?
        별을 발견하면 네 이름을 붙일 거야.
    .user =
        { $user }: 온순함. 이 책상의 고유종.
        { $user }, 다음 탐험에 같이 갈래?
    .time =
        { $time }. 일지에 적어 둘게.
        { $time }. 어디선가 꽃이 피고 있겠지.
    .night =
        { $time }. 눈이 동그래졌어.
        너도 야행성이야? 몰랐어!
    .font =
        { $font } 글자는 딱정벌레 발자국 같아.
        표본 이름표는 { $font } 글꼴로 써야지.
    .theme =
        { $theme } 서식지네. 뭐가 살까?
        여긴 다들 { $theme } 깃털을 가졌구나.
    .screen =
        { $res }개의 불빛. 반딧불이일까?
        지금까지 발견한 대륙: { $monitors }개.
    .app =
        이게 야생의 { $app }…!
        { $app }, 뭘 먹고 살까?
    .title =
        “{ $title }”. 학명이야?
        표본 이름: “{ $title }”.
    .windows =
        창이 { $n }개. 군락이다!
        모두 { $n }마리. 겹겹이 둥지를 트나 봐.
    .fullscreen =
        { $app }, 날개를 활짝 폈어!
        지평선 끝까지 { $app }!
    .window-opened =
        앗! 방금 하나 부화했어.
        야생의 { $app } 발견! 놀라게 하지 마.
    .window-closed =
        { $app }, 굴로 돌아갔나 봐.
        아직 다 못 그렸는데.
    .pet =
        { $pet } 관찰 일지가 벌써 열한 쪽이야.
        { $pet }, 너는 무슨 꿈을 꿔?
        { $pet }, 아무래도 신종 같아.
        { $pet }, 이따 돌 밑 보러 갈래?
    .joined =
        안녕, { $pet }. 발가락 세어 봐도 돼?
        { $pet }, 멀리서 날아온 철새야?
    .left =
        { $pet }, 자연으로 돌아갔구나.
        { $pet }, 도착하면 나뭇잎 한 장 보내 줘.
    .speed-up =
        토끼는 세상이 이렇게 보이는구나!
        귀에서 휘파람 소리가 나.
    .speed-down =
        달팽이 속도다. 이제 인터뷰할 수 있어.
        와, 이걸 다 지나치고 있었네.
    .bigger =
        나 대형 동물이야!
        이게 호랑이 단계인가?
    .smaller =
        이제 개미랑 제대로 인사할 수 있어.
        버섯을 우산으로 써도 되겠다!
    .mouse-fast =
        방금 제비였어?
        너무 빨라서 무슨 종인지 모르겠어!
    .mouse-idle =
        화살표가 겨울잠을 자나 봐.
        번데기가 되는 중일지도 몰라.
    .mouse-click =
        딱따구리다!
        울음소리인가? 누굴 부르는 걸까?
    .mouse-near =
        온다. 나는 덤불이다, 덤불이다.
        안녕, 화살표야. 넌 무슨 종이니?
        내 코에 앉아도 돼.
        날개도 없이 어떻게 떠 있어?
    .pickup =
        와! 새들은 이런 걸 보는구나.
        채집당했다!
        몸이 길어지네. 흥미로워.
        먕? 우리 남쪽으로 가?
    .drop =
        여기가 베이스캠프!
        이곳을 ‘여기’라고 이름 짓겠어.
        미지의 바닥이다!
        나 날았어. 적어 둬야지.
    .land =
        중력: 또 확인됨.
        아코. 나는 깃털이 아니구나.
        별이 보여! 처음 보는 별이야!
        사과는 이런 기분이었구나.
    .hug =
        어, 골골이 저절로 켜졌어.
        네 손은 내가 제일 좋아하는 날씨야.
        정확한 실험을 위해 한 번 더.
        녹는다. 고양이 액체설은 사실이야.
    .jump =
        메뚜기처럼!
        과학을 위하여!
        우와, 포물선이다!
        꼬리야, 방향을 부탁해.
    .asleep =
        음냐… 나방…
        …다리가 많아…
    .hungry =
        뭔가 으르렁대. 추적해 보니 내 배야.
        멸치를 연구하고 싶어. 아주 가까이서.
    .sad =
        수염 뒤쪽에 이슬비가 내려.
        오늘은 궁금한 게 하나도 없어.
    .working =
        이것도 현장 조사 맞지?
        딴짓은 열한 번밖에 안 했어.
    .full =
        괜찮아. 겨울에 먹게 묻어 둘까?
        지금은 비단뱀 상태야. 일주일 걸려.
    .fetched =
        표본 하나, 무사히 확보!
        네가 팔을 흔들 때마다 이동하는 습성이 있어.
    .no-way =
        안 닿는 곳에 둥지를 틀었어.
        저건 여기서 관찰만 할래.
    .tired =
        탐험대는 휴식이 필요해.
        현장 조사는 발바닥이 힘들어.
    .welcome =
        철새처럼 돌아왔구나!
        왔다! 보고할 게 잔뜩 있어.
    .morning =
        좋은 아침! 전부 다시 새것이 됐어.
        아침이다! 오늘은 뭘 발견할까?
    .found =
        이것 봐, 내가 캤어! 씨앗일까?
        동그랗고 반짝이고 수줍은 애들이야. 너 줄게.
    .trick =
        새로운 습성 발견! 내 거야.
        봤어? 내가 이렇게도 휘는구나.
    .broke =
        탐험비가 떨어졌어. 내가 일해 볼까?
        동전은 다시 안 자라지? 벌어 올게.

# The 3D dog: loyal, loud and thrilled by whatever you do.
lines-dog3d =
    .random =
        이 많은 사람 중에 우리가 만났어요! 대박!
        곰곰이 생각해 봤는데, 역시 최고예요!
        진짜 괜찮은 막대기 아는데, 볼래요?
        무슨 계획인지 몰라도 저도 할래요!
        선물 묻어 놨어요! 어딘지는 저도 몰라요!
        착한 강아지가 대체 누구예요? 늘 물어보잖아요!
        꼬리가 비밀을 다 말해 버려요.
        그 비둘기는 자기가 뭘 했는지 알 거예요.
        오늘이 제일 좋아요! 어제도 그랬어요!
        ‘앉아’는 알고, ‘기다려’는 ‘기다’까지 알아요.
        양말 정말 좋아요. 몇 짝 갖고 있어요.
        택배가 올 때마다 제가 집을 지켜 냈어요!
        서당 개 삼 년이면 간식이 몇 개예요?
        멍 때리기요? 멍은 제 전문이에요!
        개꿈 꿨어요! 저는 늘 개꿈이에요!
        개 팔자가 상팔자래요. 맞아요!
        닭 쫓다가 지붕 봤어요. 지붕도 멋져요!
        ‘시옷 치읓’이 산책인 거 다 알아요.
        누가 구멍을 팠네요. 저도 깜짝 놀랐어요.
        우리 둘이 한 팀! 최고의 팀!
        제 공 줄게요. 놓지는 않겠지만 줄게요.
        갸웃하면 말이 더 잘 들어와요.
        목줄은 길 잃지 말라고 쥐여 드린 거예요.
        제 이름은 많아요. 하나는 ‘안 돼’예요.
        청소기는 제가 막을게요! 뒤에 숨어서요!
        조상님은 늑대예요. 저는 애착 담요가 있고요.
        고구마에 약 숨긴 거 알았어요. 사랑해요.
        발에서 누룽지 냄새 나요! 맡아 볼래요?
        뭔지 하나도 모르겠는데 너무 신나요!
        그 신발이 있는 곳이 우리 집이에요.
    .user =
        { $user } 님! { $user } 님! 그냥 불러 봤어요!
        공원에 { $user } 님 자랑 다 해 놨어요!
    .time =
        { $time }! 제일 좋아하는 시간이에요!
        { $time }! 공놀이 시간 맞죠?
    .night =
        안 자면 저도 안 자요!
        { $time }. 불침번은 제가 설게요!
    .font =
        { $font }! 탁월한 선택! 근데 그게 뭐예요?
        { $font } 글꼴은 이응이 다 공 같아요!
    .theme =
        { $theme } 테마! 저도 그게 좋았어요!
        { $theme } 화면에서도 냄새로 찾을 수 있어요!
    .screen =
        { $res }! 마당 진짜 넓다!
        지킬 화면 { $monitors }개! 맡겨 주세요!
    .app =
        { $app }! 저 { $app } 좋아해요! 뭐 하는 거예요?
        { $app }도 공 던질 줄 알아요?
    .title =
        “{ $title }”! 또 읽어 줘요!
        “{ $title }”, 산책 가자는 뜻이에요?
    .windows =
        내다볼 창이 { $n }개나 있어요!
        창 { $n }개, 전부 냄새 확인 끝!
    .fullscreen =
        { $app }, 엄청 컸네요!
        영화예요? 강아지 나와요?
    .window-opened =
        누가 왔어요! 누가 왔어요!
        안녕, { $app }! 안녕! 안녕!
    .window-closed =
        다시 물어 올까요?
        벌써 { $app } 보고 싶어요.
    .pet =
        { $pet }, 내 단짝! 두 번째 단짝!
        { $pet }, 이따 달리기 시합하자!
        { $pet }한테는 막대기 빌려줄래요. 한쪽 끝만.
        { $pet }! 우리 가족이랑 인사했어?
    .joined =
        { $pet }! 평생 너만 기다렸어!
        어서 와, { $pet }! 구석구석 보여 줄게!
    .left =
        { $pet }? { $pet }? 문 앞에서 기다릴게.
        그래도 우린 같이 있잖아요. 그럼 됐어요.
    .speed-up =
        우다다다다!
        멈출 줄 모르는데 괜찮아요!
    .speed-down =
        느린 산책! 냄새 두 배!
        저 차분하죠? 이거 맞죠? 잘하죠?
    .bigger =
        강아지 곱빼기예요!
        아직 무릎에 올라갈 수 있어요. 진짜예요.
    .smaller =
        다시 아기 강아지다!
        이제 주머니에 넣고 다녀 줘요!
    .mouse-fast =
        비둘기다!
        던져요! 던져요! 던졌어요?
    .mouse-idle =
        화살표가 ‘기다려’를 잘해요. 간식 줘요!
        제가 보고 있을게요. 눈도 안 깜빡여요.
    .mouse-click =
        딸깍! 제가 뭘 잘했나 봐요!
        땅 파요? 도와줄까요?
    .mouse-near =
        왔다! 화살표 왔다!
        쓰담? 쓰담이에요?
        저 지금 엄청 얌전하죠?
        핥아 봐도 돼요?
    .pickup =
        안아 준다! 안아 준다!
        어디 가요? 어디든 좋아요!
        목욕 아니죠? 약속해요?
        공중 개헤엄!
    .drop =
        또요! 또 해 줘요!
        ‘놔’도 할 줄 아네요!
        여기 너무 좋아요! 어디예요?
        태워 줘서 고마워요!
    .land =
        괜찮아요! 멀쩡해요!
        아이쿠! 바닥 찾았다!
        봤어요? 저 튕겼어요!
        방금 ‘엎드려’ 맞죠?
    .hug =
        저였어요! 착한 강아지가 저였어요!
        거기, 거기! 뒷발이 저절로!
        저도 사랑해요! 제가 먼저 말했어요!
        다음은 배! 배요!
    .jump =
        저 봐요! 보고 있어요?
        귀 펴고, 이륙!
        이건 계획에 없었어요!
        이 점프를 바칩니다!
    .asleep =
        음냐… 공…
        …고구마…
    .hungry =
        배가 멍멍 짖어요.
        사랑해요. 그건 그렇고, 밥은요?
    .sad =
        꼬리가 고장 났어요.
        잠깐 기대도 돼요?
    .working =
        저 취직했어요!
        비둘기 봤는데 계속 일했어요. 장하죠!
    .full =
        배불러요! 이런 일도 있네요!
        묻어 뒀다 나중에 먹어도 돼요?
    .fetched =
        잡았어요! 잡았어요! 또 던져요!
        좀 축축하죠? 사랑이에요.
    .no-way =
        보이는데! 왜 못 물죠?
        공아, 이리 와. 응? 제발.
    .tired =
        한 번 더! 1분만 쉬고요. 아니, 10분.
        마음은 뛰는데 다리가 싫대요.
    .welcome =
        왔다아! 백 년 만이에요!
        계속 기다렸어요! 거의 자면서요!
    .morning =
        아침이다! 아침 제일 좋아요!
        좋은 아침! 오늘이 역대 최고의 날이에요!
    .found =
        제가 파냈어요! 다 가져요!
        보물이에요! 하나밖에 안 씹었어요.
    .trick =
        봤어요? 방금 봤어요?
        새 개인기예요! 잘했죠? 잘했다!
    .broke =
        동전 없어요? 물어 올게요! 일 시켜 줘요!
        맨날 얻어먹었잖아요. 밥값 벌어 올게요!

# Any pet with no lines of its own: plain and friendly.
lines-any =
    .random =
        여기 경치 좋네요.
        그냥 지나가는 길이에요.
        랄랄라…
    .user =
        안녕하세요, { $user } 님!
        { $user } 님, 잘돼 가요?
    .night =
        벌써 { $time }. 아직 안 자요?
        (하암)
    .pet =
        안녕, { $pet }!
        저기 { $pet } 지나가네요.
        { $pet }, 잘 지내?
        { $pet }, 또 만났네!
    .joined =
        어서 와, { $pet }!
        와, 친구가 왔네요!
    .left =
        잘 가, { $pet }!
        또 봐, { $pet }.
    .pickup =
        우와!
        어디 가는 거예요?
        높다!
        살살요!
    .land =
        아이쿠.
        괜찮아요!
        쿵!
        휴, 착지.

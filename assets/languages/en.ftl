### Perch in English. docs/languages.md says how to translate it.
### In an error, keep the semicolon between what is wrong and the remedy.

## The language. Each of these stays on one line.

language-name = English
language-english-name = English
# A font must have these letters, or the language is not used.
language-sample = Aa
# For a system with no such font, in English.
language-font-package = fonts-noto-core

## Counts and lengths of time

count-coins = { $count ->
    [one] { $count } coin
   *[other] { $count } coins
}
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min
duration-hours = { $hours } h
duration-hours-minutes = { $hours } h { $minutes } min
# Joins the items of a list.
list-separator = { ", " }

## The menu of a pet, and the tray

# Calls the pet to the user.
menu-summon = Summon
menu-feed = Feed
menu-hide = Hide
# These three are orders to a pet.
menu-sit = Sit
menu-lie-down = Lie down
menu-sleep = Sleep
# Narrow buttons in VR, which raise and lower the virtual floor.
menu-floor-up = Floor up
menu-floor-down = Floor down
# $left is a length of time.
menu-job-left = { $job }: { $left } to go
# A submenu of toys, tricks and poses.
menu-play = Play
menu-this-pet = This pet
menu-snooze = Snooze for 10 minutes
menu-dismiss-reminder = Dismiss the reminder
menu-remind = Remind me
menu-add-pet = Add a pet
menu-cat = Cat
# The 3D room.
menu-go-to-room = Go to the room
menu-show-pets = Show pets
menu-hide-pets = Hide pets
menu-with-hotkey = { $label } ({ $hotkey })
menu-do-not-disturb = Do Not Disturb
menu-mute = Mute
menu-summon-pets = Summon pets
# A switch: clicks go to whatever is behind the pets.
menu-click-through = Click through pets
menu-open-panel = Open the panel
menu-quit = Quit
menu-stop-working = Stop working
# A submenu of jobs, by which the pet earns coins.
menu-work = Work
menu-focus = Focus mode
menu-focus-left = Focus mode ({ $left } to go)
menu-focus-timed = { $count ->
    [one] For { $count } minute, then a break
   *[other] For { $count } minutes, then a break
}
menu-focus-endless = Until I stop it
menu-percent = { $percent }%
menu-rename = Rename…
# The pet will keep near the place where it is now.
menu-make-home = Make this home
menu-roam = Roam freely
menu-stay = Stay here
menu-size = Size
# Opens the inspector on this pet.
menu-inspect = Inspect
# Sends the pet away. It can be brought back.
menu-dismiss = Dismiss
# These three are under "Remind me".
menu-remind-in = { $count ->
    [one] In { $count } minute
   *[other] In { $count } minutes
}
menu-remind-stretch = To stretch, every hour
menu-remind-drink = To drink, every 2 hours
# Puts food in a bowl.
menu-add-meal = Add a meal
menu-call-to-bed = Call a pet to bed
# Returns a piece of furniture to its first place.
menu-move-back = Move back
menu-put-away = Put away
menu-hold-out-food = Hold out food
# A submenu of 3D models that the pet can wear.
menu-models = Models
# Gives the pet its first model back.
menu-first-model = As it was
menu-throw-ball = Throw the ball
menu-put-out-box = Put out the box
# In these five, $toy is any toy's name as it stands alone, such as "Ball". "Put away: { $toy }" avoids a need for its gender or case.
menu-put-away-toy = Put away the { $toy }
menu-unwrap-toy = Unwrap the { $toy }
menu-throw-toy = Throw the { $toy }
menu-put-out-toy = Put out the { $toy }
menu-dangle-toy = Dangle the { $toy }
menu-throw = Throw
menu-trick = { $trick ->
    [wave] Trick: wave
    [spin] Trick: spin
    [roll] Trick: roll
    [flip] Trick: flip
   *[other] Trick: { $trick }
}

## Tasks

menu-tasks = Tasks ({ $count })
menu-task = { $state }: { $name }
menu-tasks-choose = Choose one to clear it
menu-tasks-more = and { $count } more
menu-tasks-clear-ended = Clear all that have ended
# These four are the states of a build or a command, on a small sign.
task-waiting = Needs you
task-failed = Failed
task-working = Working
task-done = Done

## Hints and notices

# A pet says the hints.
hint-menu =
    Hello! I live here now.
    Right-click me to see my menu.
hint-menu-named =
    Hello, { $name }! I live here now.
    Right-click me to see my menu.
hint-drag =
    You can pick me up, too.
    Drag me somewhere and let go.
# "Feed" is menu-feed.
hint-feed =
    I get hungry over the day.
    Right-click me, and choose Feed.
# "Add a pet" is menu-add-pet.
hint-more-pets =
    I like company. Right-click me,
    and choose Add a pet.
# The last line of these three tells what to do once the notice has gone.
notice-hidden =
    Your pets are hidden.
    Click here to bring them back.
    Later, start Perch again.
notice-hidden-hotkey =
    Your pets are hidden.
    Click here to bring them back.
    Later, press { $hotkey } or start Perch again.
notice-no-pet =
    No pet is out.
    Click here to bring one back.
    Later, start Perch again.
notice-unshowable = (This text cannot be shown.)
# Over the frames of an animation, in a contact sheet.
sheet-frames = { $count ->
    [one] { $count } frame
   *[other] { $count } frames
}
sheet-frames-sampled = { $count ->
    [one] { $count } frame, 1 in { $step } shown
   *[other] { $count } frames, 1 in { $step } shown
}

## Care

# These nine tell how a pet is.
needs-hungry-sad = Hungry and sad
needs-hungry-content = Hungry and content
needs-hungry-happy = Hungry and happy
needs-peckish-sad = Peckish and sad
needs-peckish-content = Peckish and content
needs-peckish-happy = Peckish and happy
needs-fed-sad = Well fed and sad
needs-fed-content = Well fed and content
needs-fed-happy = Well fed and happy
needs-no-pet = that is no pet with needs, or it has gone; see `perch status`
# A care package is a pack of items and jobs. To refresh is to pick the offers again.
offers-refresh-off = a care package has turned this list's refresh off
offers-refresh-limit = today's limit of { $count } is used up; refresh again tomorrow
offers-refreshed = Refreshed, with { $count } more left today.
offers-not-now = { $name } is not on offer now; `perch { $list } --refresh` picks again
offers-unknown = there is no "{ $typed }" on offer; { $remedy }
shop-care-off = care is turned off; `perch set care true` turns it on
shop-none = this host has no shop or jobs
shop-is-sold-out = { $item } is sold out; `perch shop --refresh` restocks the shop
shop-too-dear = { $count ->
    [one] { $item } costs { $count } coin, and you have { $purse }; `perch jobs` shows how to earn more
   *[other] { $item } costs { $count } coins, and you have { $purse }; `perch jobs` shows how to earn more
}
# $purse is how many coins the user has.
shop-bought = { $count ->
    [one] Bought { $item } for { $count } coin; { $purse } left.
   *[other] Bought { $item } for { $count } coins; { $purse } left.
}
shop-too-dear-to-use = { $count ->
    [one] using { $item } costs { $count } coin, and you have { $purse }; `perch jobs` shows how to earn more
   *[other] using { $item } costs { $count } coins, and you have { $purse }; `perch jobs` shows how to earn more
}
shop-refused = { $name } will not take { $item }, so you still have it
# The item may be food, a gift or a toy.
shop-used = { $name } had { $item }: fullness { $fullness }, mood { $mood }, affinity { $affinity }.
shop-pet-full = { $name } is full; try again later
# A pet says these three.
plea-broke = No coins for food! I could earn some.
# "Work" is menu-work.
plea-broke-remedy = Right-click me, and choose Work.
plea-full = I am full, thank you.
shop-no-food = there is no food at home or on offer; `perch shop --refresh` picks again
shop-not-owned = you have no "{ $typed }"; `perch shop` shows what you have, and what you can buy
shop-not-owned-but = you have no "{ $typed }"; did you mean "{ $id }"?
# $left is a length of time.
work-already = { $name } is already working as { $job }, for { $left } more; wait, or run `perch work --cancel`
work-began = { $name } is working as { $job } for { $length }.
# A pet says it.
work-farewell = Off to work: { $job }.
work-no-job = { $name } has no job; `perch jobs` shows who is working
work-stopped = { $name } has stopped working as { $job }.
work-done = { $job }: done!
# $line is what the pet says when it has finished.
work-paid = { $count ->
    [one] { $line } (+{ $count } coin)
   *[other] { $line } (+{ $count } coins)
}
# $change is a negative number.
work-mood-risk = mood { $change } ({ $percent }% risk)

## Reminders

stock-reminder-stretch = Time to stand up and stretch.
stock-reminder-drink = Time for a glass of water.
stock-reminder-time-up = { $count ->
    [one] { $count } minute is up.
   *[other] { $count } minutes are up.
}
stock-reminder-break = { $count ->
    [one] Well done! Take a break of { $count } minute.
   *[other] Well done! Take a break of { $count } minutes.
}
stock-reminder-break-over = The break is over.
late-today = { $text } (was due at { $time })
# $month is late-month.
late-since = { $text } (was due on { $day } { $month } at { $time })
late-month = { $month ->
    [Jan] Jan
    [Feb] Feb
    [Mar] Mar
    [Apr] Apr
    [May] May
    [Jun] Jun
    [Jul] Jul
    [Aug] Aug
    [Sep] Sep
    [Oct] Oct
    [Nov] Nov
   *[Dec] Dec
}
# These three tell when a reminder comes next. This one is due, and waits, as for Do Not Disturb to end.
due-held-back = held back
due-in = in { $length }
# The month and the day have two digits each.
due-on = { $year }-{ $month }-{ $day } { $time }
bubble-reminder-footer = Click to dismiss · right-click to snooze

## A pet's speech and character

# These two fill the theme's place in what pets say.
said-theme-dark = dark
said-theme-light = light
# These describe a pet, alone or in a list such as "Playful, bold and aloof". The first letter is made a capital.
character-playful = playful
character-serious = serious
character-bold = bold
character-shy = shy
character-sociable = sociable
character-aloof = aloof
character-lazy = lazy
character-tireless = tireless
character-even = even-tempered
character-list = { $first } and { $last }
variant-undoes-itself = { $pack }: { $field } keeps undoing its own condition ({ $condition }), so it is left off; give it a condition that it cannot change

## Why a state cannot come next, in the inspector

ruled-out-not-after = not after { $state }
ruled-out-no-weight = only when cued or asked for
# $condition is as the pack's file has it.
ruled-out-condition = needs { $condition }
ruled-out-cooling = cooling down for { $seconds } s
ruled-out-aloft = needs a ledge
ruled-out-unsettled = needs { $seconds } s of calm
# In these three, "walks" means that the state involves walking.
ruled-out-typing = walks, and you are typing
ruled-out-never-roams = walks, and its pack never does unasked
ruled-out-must-stay = walks, and the pet must stay
# Character as in personality.
ruled-out-character = needs another character
instinct-bat = needs a toy to bat, and energy
instinct-stalk = needs a toy that dangles, and energy
instinct-push = needs a box
instinct-sit-in = needs an empty box
instinct-tag-along = needs a friend some way off
instinct-tag = needs a friend to chase, and energy
instinct-nuzzle = needs a good friend close by
instinct-make-room = needs another pet on its spot
instinct-dash = needs plenty of energy, and room
instinct-explore = needs somewhere high to go
instinct-lounge = needs a way to its favourite spot
instinct-bedtime = needs sleepiness, or a friend asleep
instinct-nap = needs sleepiness, while it may not walk
instinct-yawn = needs less energy
instinct-groom = needs a quiet moment
instinct-welcome = needs you to be there
instinct-bask = needs an afternoon, once a day
instinct-treasure = needs an affinity of 50, once a day
instinct-trick = needs more affinity

## The lines that the inspector draws over the world

gizmo-ledge = ledge
gizmo-collider = collider
gizmo-velocity = velocity
gizmo-way = planned way

## Windows

name-dialog-title = Rename { $name }
name-dialog-question = What is its new name?
name-dialog-accept = Rename
name-dialog-cancel = Cancel
host-pets-awaited = The pets are still on their way.
host-back-to-desktop = Back to the desktop
host-room-title = Perch room
host-room-hint =
    Stroke a pet slowly · Drag its scruff to carry it · Flick a toy to throw it · Right-click: menu
    Drag: look, or move furniture · Wheel: zoom · WASD: move · C: orbit or walk · F1: panel
host-mirror-hint = This is the view from the headset · F1: panel and models
host-window-title = Perch pets
host-window-hint = F1: panel
host-not-running = Perch is not running.
# The command in quotes is typed as it stands.
host-would-not-open = { $command ->
    [room] The room window would not open. Run "perch room" in a terminal to see why.
    [rename] The rename window would not open. Run "perch rename" in a terminal to see why.
   *[panel] The panel window would not open. Run "perch panel" in a terminal to see why.
}

## Saving

# A pet says it.
save-trouble = There was trouble with my save file. Perch's log has the details.
save-change-unsaved = { $error }; the change shows now, and is lost if Perch ends before that is mended
save-pets-unsaved = the pets are not saved: { $error }
# $why is one of the next five.
save-left-alone = { $why }, so it is left alone and nothing is saved
save-unreadable = { $path } cannot be read ({ $error })
save-too-new = { $path } is from a newer Perch (save version { $version })
save-taken-over = { $path } has been taken over by another Perch
save-stuck = { $path } is damaged ({ $why }) and cannot be set aside ({ $error })
# $why is save-unreadable or save-too-new, said of the backup.
save-backup-foreign = { $path } is missing or damaged, and its backup { $why }

## The panel: its tabs

tab-room = Room
tab-pets = Pets
# The page for feeding, jobs and the shop.
tab-care = Care
tab-poses = Poses
# The page for how a pet looks: its outfits and colours.
tab-looks = Looks
tab-reminders = Reminders
tab-library = Library
tab-create = Create
tab-prompts = AI prompts
tab-settings = Settings
tab-inspector = Inspector
# The key on the keyboard that opens the tab.
tab-key = Key: { $key }

## The panel: what its pages share

panel-close = Close
panel-pet = Pet
# For screen readers: the name of the control for a setting. $key is its English key, such as mute.
panel-set-name = Set { $key }
# The right end of a graph's time axis.
plot-now = now
# A mark on a graph's time axis: so many days or seconds ago. Keep it very short.
plot-ago = { $unit ->
    [d] -{ $ago } d
   *[s] -{ $ago } s
}
panel-replace = Replace
notice-make-pet = Make a pet of it
panel-open-folder = Open folder
# For screen readers: the button that empties the hotkey field called $name.
hotkey-clear-name = Clear { $name }
hotkey-none = No hotkey
hotkey-press = Press the keys…
hotkey-set = Set a hotkey
hotkey-hint = Click, then press a combination such as { $example }. Esc cancels.

## The panel: installing and uninstalling

# "It" is the pack that was uninstalled.
notice-orphan = { $pack } cannot run without it
# Ends a remark with a full stop.
notice-remark = { $remark }.
notice-uninstalled = Uninstalled { $id }.
notice-installing = Installing…
notice-installed = Installed { $name }.
notice-already-installed = "{ $id }" is already installed.
notice-only-drawings = These are drawings, and no finished pack.

## The Pets page

household-empty-hint = Every pack in the library has a counter. Turn one up, and a pet drops in.
household-no-host-hint = The panel picks the pets up again as soon as Perch is back.
household-empty = No pets are out
household-open-library = Open the library
household-no-host = Perch is not running
household-start = Start Perch
household-add = Add a pet
household-throw = Throw the ball
# Calls all the pets to the pointer.
household-summon = Summon
household-show-all = Show pets
household-hide-all = Hide pets
household-to-room = Open the room
household-to-window = Open the window
household-to-desktop = Back to the desktop
household-picture-name = Picture of { $pet }
# Beside a bar, with room for about 9 letters.
household-energy = Energy
household-name-field = Name of { $pet }
# The hint in an empty field for a pet's name.
panel-name-hint = Its name
household-hidden = Hidden
household-working = Working as { $job }
household-in-focus = In focus mode
household-tired = Tired
household-rested = Rested
household-no-friends = No friends yet
household-getting-to-know = Getting to know { $name }
household-friends = Friends with { $names }

## The buttons on a pet's card. Seven share one narrow row, so keep them short. Each -name is for screen readers.

household-feed = Feed
household-feed-name = Feed { $pet }
# Calls the pet to the pointer.
household-call = Call
household-call-name = Call { $pet }
# Makes the pet keep its place.
household-stay = Stay
household-stay-name = Stay { $pet }
# Turns focus mode on or off.
household-focus = Focus
household-focus-name = Focus { $pet }
household-show = Show
household-show-name = Show { $pet }
household-hide = Hide
household-hide-name = Hide { $pet }
# Sends the pet away.
household-dismiss = Dismiss
household-dismiss-name = Dismiss { $pet }
# Opens the pet in the inspector.
household-inspect = Inspect
household-inspect-name = Inspect { $pet }

## The Poses page

poses-focus = Focus mode
poses-focus-help = It keeps its place, and types along with you. Only the time of a key press is read.
poses-key-speed = Key speed
poses-key-speed-help = In focus mode, a bubble shows the time between key presses.
poses-in-library = Poses in the library
# Heads the poses that are in the pet's menu.
poses-in-menu = In its menu
poses-no-hotkeys = Hotkeys do not work here. { $why }
poses-hotkeys-on-desktop = Hotkeys work only while the pets are on the desktop.
poses-missing = The pose from { $pack } is missing or broken.
poses-from = { $name } · from { $pack }
# Makes the pet do the pose.
poses-play = Play
poses-play-name = Play { $name }
poses-hotkey-name = Hotkey of { $name }
poses-enable-name = Enable { $name }
poses-remove = Remove
poses-remove-name = Remove { $name }
poses-none = There are none. Install a workshop pose package in the library, and any pet can take it up.
poses-added = Added
poses-add = Add
poses-add-name = Add { $pack }

## The Reminders page

reminders-new = A new reminder
# Labels the field for what the pet is to say.
reminders-say = Say
reminders-text-name = Reminder text
reminders-text-hint = e.g. Tea is ready
# Labels the choice of a timer, once, an interval, or daily or weekly.
reminders-kind = Kind
# This and the next three share one narrow row.
reminders-timer = Timer
reminders-once = Once
reminders-interval = Interval
reminders-weekly = Daily or weekly
# Labels the field for how long from now.
reminders-in = In
# Labels the field for a time of day.
reminders-at = At
# Labels the field for the length of the interval.
reminders-every = Every
# Labels the field for the days on which it repeats.
reminders-days = Every
# The examples are typed, so they stay as they are.
reminders-timer-hint = e.g. 10m or 1h30m
# The examples are typed, so they stay as they are.
reminders-once-hint = e.g. 14:30 or 2027-01-31 09:00
# The examples are typed, so they stay as they are.
reminders-interval-hint = e.g. 45m
# The examples are typed, so they stay as they are.
reminders-weekly-hint = e.g. 09:00
# "day", "weekday" and "mon,fri" are typed, so they stay in English.
reminders-days-hint = day, or e.g. weekday or mon,fri
reminders-days-name = Reminder days
reminders-time-name = Reminder time
reminders-pose = Pose
# No pose.
reminders-no-pose = None
reminders-pose-name = Reminder pose
reminders-silent = Silent
reminders-silent-name = Silent reminder
reminders-sound = Sound
reminders-sound-name = Reminder sound
# Left empty, the field gives a chime.
reminders-sound-hint = A chime, or a WAV file's path
reminders-set = Set the reminder
# Heads the settings for Do Not Disturb, quiet hours and mute.
reminders-quiet = Quiet
# The same heading, while they hold reminders back.
reminders-quiet-now = Quiet now
reminders-coming-up = Coming up
reminders-none = Nothing is set. A reminder that you miss is shown once, when you are back.
# This and the next two are details in a line under a reminder.
reminders-detail-pose = pose { $pose }
reminders-detail-silent = silent
reminders-detail-pack = from { $pack }
# Deletes a reminder.
reminders-cancel = Cancel
reminders-cancel-name = Cancel reminder { $id }

## The Create page

create-new = A new pet
create-drop = Drop your drawings here
create-drop-help = Frames, folders of them, a sprite sheet or a GIF. Their names say what they are for.
create-no-drawings = With no drawings, you get a blue cat to paint over.
create-check-guesses = Check the guesses below, give it a name, and create it. Your own files stay as they are.
create-choose-files = Choose files…
create-choose-folder = Choose a folder…
create-path-name = Path of drawings
create-path-hint = Or type a path
create-start-over = Start over
create-name-field = Name of the new pet
create-from-drawings = Create the pet
# The starter is the blue cat to paint over.
create-from-starter = Create from the starter
create-working = Working…
create-made = Made { $name }. Paint over the pictures in its folder, and it changes at once.
create-own = Your own pets
create-own-none = What you create is listed here, to open and to export. Any other pack is exported from its details in the library.
# A clip is one animation.
create-clips = { $count ->
    [one] { $count } clip
   *[other] { $count } clips
}
create-open-name = Open { $pack }
create-roles = What each set of drawings is for
create-background = Make the background transparent
# $colour is a code such as #ffffff.
create-background-help = They are drawn on plain { $colour }, which would show as a box.
create-background-name = Key out the background
# "None" is none of the sets of drawings.
create-no-walk = None is for walking, so the pet will slide about.
create-unnamed = Unnamed
create-role-name = Role of { $label }: { $role }
create-frames = { $count ->
    [one] { $count } frame · { $width } × { $height } px
   *[other] { $count } frames · { $width } × { $height } px
}

## The dialog that exports a pack

exporter-open = Export…
exporter-title = Export { $name }
exporter-help = It becomes one zip, which anyone can drop on their Perch.
exporter-path-name = Export to
exporter-path-hint = Where to write it
exporter-exists = That file exists. It will go to the trash.
exporter-export = Export
exporter-choose = Choose a place…
exporter-cancel = Cancel
exporter-working = Exporting…
exporter-done = Exported to { $path }.

## The AI prompts page

prompts-guide = AI Asset Guide
prompts-help = Give an image generator a picture of the character or its style first, and then this prompt.
prompts-language = Language
prompts-copy = Copy
prompts-copied = Copied the prompt for { $name }.
# $language is a language's name in itself, such as 日本語.
prompts-other-language = It is not in that language, so this is in { $language }.

## The Settings page

panel-settings-title = Each change applies at once
panel-settings-open-file = Open settings.ron
panel-settings-example = e.g. { $example }
# In the list of monitors: the pets may be on any of them.
panel-settings-any-monitor = any
panel-agents-title = Coding agents: a pet shows when one works, needs you or is done
panel-agents-outdated = Its hooks are incomplete, or start another Perch. Turn this on to mend them.
panel-agents-adds-hooks = Adds hooks to { $path }
panel-agents-connect-name = Connect { $agent }

## The Room page

# 3D models.
studio-models = Models
# Gives the pet back the look that it had before it took a model.
studio-original = Back to how it was
studio-reading = Reading the library…
studio-model-name = Model { $pack }
# A clip is one animation.
studio-clips = Clips
studio-clip = Clip
# In the list of clips: none is chosen, and the pet does as it likes.
studio-live = As it lives
# A narrow button that lets the clip run.
studio-play = Play
# A narrow button that pauses the clip.
studio-hold = Hold
# One picture of a clip.
studio-frame = Frame
studio-skeleton = Skeleton
studio-skeleton-name = Show skeleton
# The places on a pet that respond to touch.
studio-zones = Zones
studio-zones-name = Show zones
# Parts of an animal's body. The last is the base of the tail.
studio-zone = { $zone ->
    [scruff] scruff
    [head] head
    [back] back
    [chin] chin
   *[tailBase] tailBase
}

## The Care page

# Above a pet's stats.
care-page-stats = How it is
care-page-history = The last days
care-page-jobs = Jobs
care-page-shop = Shop
# Above the items that the user owns.
care-page-inventory = At home
# A narrow button.
care-page-feed = Feed
# The three stats. Each has room for about nine letters.
care-page-fullness = Fullness
care-page-mood = Mood
care-page-affinity = Affinity
care-page-plot = { $count ->
    [one] Stats over { $count } day
   *[other] Stats over { $count } days
}
care-page-working = Working as { $job }, { $time } to go
# Before a bar that shows how much of a job is done.
care-page-job-done = Done
care-page-stop-working = Stop working
# The count is of the times that the button can still be used.
care-page-other-jobs = Other jobs ({ $count } left today)
care-page-start = Start
# For screen readers.
care-page-start-job = Start { $id }
# The count is of the times that the button can still be used.
care-page-restock = Restock ({ $count } left today)
care-page-sold-out = sold out
care-page-stock = { $count } left
# A narrow button.
care-page-buy = Buy · { $price }
# For screen readers.
care-page-buy-item = Buy { $id }
care-page-nothing-owned = What you buy waits here until you give it to a pet.
# A narrow button.
care-page-give = Give
# For screen readers.
care-page-give-item = Give { $id }
care-page-owned = you have { $count }
# Such as "rare gift". Nest the two choices if the words must agree.
care-page-item-kind = { $rarity ->
   *[common] common
    [uncommon] uncommon
    [rare] rare
    [epic] epic
} { $category ->
   *[food] food
    [gift] gift
    [collectible] collectible
}

## The Looks page

looks-pet = Pet
looks-colours = Colours
looks-model-coats = A 3D model changes colour by its coat. The library has several.
# Named values that the conditions of packs read.
looks-flags = Flags
looks-scenes = Scenes
looks-variants = It shows the first variant whose condition holds:
looks-variant = { $number }. { $name }, if { $condition }
# The colours of coats. Each has room for about nine letters.
looks-coat-snow = Snow
looks-coat-smoke = Smoke
looks-coat-midnight = Midnight
looks-coat-cocoa = Cocoa
looks-coat-ginger = Ginger
looks-coat-honey = Honey
looks-coat-mint = Mint
looks-coat-sky = Sky
looks-coat-lilac = Lilac
looks-coat-rose = Rose
looks-swaps-help = Its most frequent colours. Click the right-hand swatch, or type what one becomes.
looks-tolerance = Tolerance
looks-tolerance-help = Colours this close to one that is swapped change too, and keep their shading.
# For screen readers.
looks-set-tolerance = Set tolerance
looks-own-colours = Back to its own colours
looks-hue = Hue
# For screen readers.
looks-set-hue = Set hue
# Between a colour and the one that it becomes. An arrow will do.
looks-becomes = to
# For screen readers.
looks-pick-colour = Pick for { $colour }
# For screen readers.
looks-type-colour = Colour for { $colour }
# Removes a flag.
looks-unset = Unset
# For screen readers.
looks-unset-flag = Unset { $name }
# For screen readers.
looks-flag-value = Value of { $name }
# The two examples are typed, and stay English.
looks-new-flag-hint = A new flag, such as muddy or level=3
# For screen readers.
looks-new-flag = New flag
looks-no-scene = No scene is out.
looks-add-furniture = Put out a bowl and a bed
looks-put-away = Put away
# For screen readers.
looks-put-away-piece = Put away { $id }
looks-show = Show
# For screen readers.
looks-show-piece = Show { $id }
looks-hide = Hide
# For screen readers.
looks-hide-piece = Hide { $id }
# A button that clicks a piece of a scene.
looks-click = Click
# For screen readers.
looks-click-piece = Click { $id }

## The Library page

# F is the key that goes to the search box.
library-search-hint = Search (F)
library-search = Search
# Before the choice of what the packs are sorted by.
library-order = Order
# For screen readers.
library-order-by = Order by
# Before the choice of what the packs are grouped by.
library-group = Group
# For screen readers.
library-group-by = Group by
library-open-installer = Install…
library-find-more = Find more pets…
library-open-packs-folder = Open library folder
library-reading = Reading the library…
library-reading-hint = A large one takes a few seconds.
library-no-match = No pack matches
library-no-match-hint = The search looks at names, ids, authors, formats and descriptions.
library-clear-search = Clear the search
library-sources = Where to find more pets
library-sources-help = Download one, and drop it on this window. These sites are other people's, with their own terms.
library-close = Close
library-order-name = Name
library-order-author = Author
library-order-in-use = Most in use
# The packs are not grouped.
library-group-none = None
library-group-origin = Origin
library-group-format = Format
library-heading-broken = Broken
library-heading-all = All packs
library-heading-unknown = Unknown format
# Packs that run from their own folder, and are not installed.
library-heading-in-place = Running in place
library-heading-built-in = Built in
library-heading-installed = Installed
library-installer = Install a pack
library-installer-help = A folder, an archive, a GIF, an Aseprite file or a 3D model. You can also drop one on this window.
library-choose-files = Choose files…
library-choose-folder = Choose a folder…
# For screen readers.
library-path = Path
library-path-hint = Or type its path
library-install = Install
library-cancel = Cancel

## A pack's card in the library

# For screen readers.
library-details-of = Details of { $id }
# In place of the name of a format.
library-format-unknown = Unknown
library-problems = { $count ->
    [one] { $count } problem
   *[other] { $count } problems
}
library-art-by = art by { $artist }
library-no-prompts = No AI prompts
library-prompts = AI prompts
# For screen readers.
library-prompts-of = AI prompts of { $id }
# Adds a pack's items and jobs to the shop.
library-import-care = Import care
# For screen readers.
library-import-pack = Import { $id }
library-in-shop = In the shop
# Opens a list of the pets that a pose can be added to.
library-add-pose = Add to…
# For screen readers. A list of pets follows.
library-add-pose-to = Add { $id } to
library-pose-added = { $pose } is in the Poses menu of { $pet }.
library-use-room = Use as the room
# For screen readers.
library-use-room-pack = Use as the room { $id }
library-put-away = Put away
# For screen readers.
library-put-away-pack = Put away { $id }
# Places a scene on the desktop.
library-put-out = Put out
# For screen readers.
library-put-out-pack = Put out { $id }
# For screen readers: the buttons that add and remove a pet of this pack.
library-more = More { $id }
library-fewer = Fewer { $id }
library-how-many = How many are out

## A pack's details in the library

library-about-id = Id
library-about-title = Title
library-about-author = Author
library-about-artist = Artist
library-about-licence = Licence
# The pack is for personal use only.
library-about-private = Private
library-about-version = Version
library-about-format = Format
# Before the path of the pack's files.
library-about-where = Where
# After "Private".
library-about-yes = yes
# Lines are what a pet says.
library-edit-lines = Edit its lines
library-open-folder = Open folder
library-uninstall = Uninstall…
library-confirm-uninstall = Remove its files
library-error = Error
library-warning = Warning
# A pack's animations.
library-clips = Clips
# A narrow button that plays a clip.
library-play = Play
# A narrow button that pauses a clip.
library-hold = Hold
# For screen readers.
library-frame = Frame
library-frame-facts = Frame { $number } of { $total } · { $milliseconds } ms · { $width } × { $height } px
# Above the choices that mend how a 3D model was read.
library-correct-model = Correct it
library-correct-help = Each change shows above, and on its pets. It should walk to the right.
library-turn = Turn it
library-turn-none = As it is
library-turn-left = Left
# Half a turn.
library-turn-round = Round
library-turn-right = Right
# No animation of the model is used for this clip.
library-no-animation = None
library-model-parts = Parts that show

## The Inspector page

inspector-behaviour = Behaviour
# Entities, components, systems and system sets are the terms of Bevy, the game engine.
inspector-entities = Entities
inspector-systems = Systems
# For screen readers. These lines are drawn, not said.
inspector-show-lines = Show the lines
inspector-draw-over = Draw over the world
inspector-draw-over-help = Lines over the real desktop or the room:
inspector-resume = Resume
inspector-pause = Pause
# Moves time on by one step.
inspector-step = Step
# For screen readers: the field for a line to say.
inspector-line = Line
inspector-line-hint = A line to say
# A narrow button.
inspector-say = Say
# Makes the pet remark on a topic.
inspector-fire-topic = Fire a topic
# For screen readers.
inspector-topic = Topic
inspector-size = Size
inspector-energy = Energy
inspector-playful = Playful
inspector-bold = Bold
inspector-sociable = Sociable
inspector-lazy = Lazy
# For screen readers. The key is a setting's, such as hunger.
inspector-set = Set { $key }
inspector-no-pets = No pets are out
# "Entities" is the name of the next tab.
inspector-no-pets-hint = Entities has all that is left.
# Above the controls that change the pet directly.
inspector-hands-on = Hands on
inspector-room = The room from above
inspector-desktop = Desktop
inspector-states = States (click one to force it)
inspector-now = Now
inspector-next = What may come next
inspector-timeline = Timeline
# For screen readers.
inspector-on-map = { $id } on the map
# The map's legend. A ledge is an edge that pets stand on.
inspector-map-ledge = ledge
inspector-map-no-headroom = no headroom
inspector-map-collider = collider
inspector-map-jump = planned jump
# In the middle of the graph of states: any state may follow. It has room for about six letters.
inspector-any-state = any
# For screen readers.
inspector-force-state = Force { $name }
inspector-other-states = Others
# There is no bubble, fact or friend.
inspector-none = none
inspector-state-open = { $state }, until it is over
inspector-state-timed = { $state }, { $seconds } s left
inspector-no-fallback = not needed
inspector-pixels-a-second = { $x }, { $y } px/s
inspector-row-pet = Pet
inspector-row-state = State
inspector-row-because-of = Because of
inspector-row-clip = Clip
# The clips that were tried in place of a missing one.
inspector-row-fallback = Fallback
inspector-row-position = Position
inspector-row-velocity = Velocity
inspector-row-stands-on = Stands on
inspector-row-bubble = Bubble
# What holds for the pet now, as conditions see it.
inspector-row-facts = Facts
inspector-row-care = Care
# Its personality.
inspector-row-character = Character
inspector-row-friends = Friends
inspector-pet-of-pack = { $id }, of the pack { $pack }
inspector-clip-frame = { $clip }, frame { $number } of { $total }
inspector-care = fullness { $fullness }, mood { $mood }, affinity { $affinity }
inspector-character = { $traits }, energy { $energy }
inspector-why-not = Why not the others
# The names are of states that cannot come next.
inspector-ruled-out = Not { $names } ({ $reason })
inspector-said = “{ $what }”
inspector-event = event: { $what }
# What happened to the pet, in its timeline.
inspector-event-kind = { $kind ->
    [added] added
    [removed] removed
    [stroked] stroked
    [bought] bought
    [used] used
    [work_began] work began
    [work_ended] work ended
    [work_cancelled] work cancelled
    [reminded] reminded
    [hidden] hidden
    [shown] shown
    [fetched] fetched
    [task] task
   *[other] { $kind }
}
inspector-entity-list = Entities ({ $count })
# For screen readers.
inspector-search-entities = Search the entities
inspector-search = Search
# For screen readers.
inspector-entity = Entity
# For screen readers.
inspector-entity-named = Entity { $name }
inspector-nothing-chosen = Nothing is chosen
inspector-nothing-chosen-hint = Choose an entity from the list.
inspector-no-entity = No entity matches.
inspector-kind-pets = Pets
inspector-kind-toys = Toys
inspector-kind-pieces = Props and furniture
inspector-kind-world = The world
# Pets that have a record, and are not out.
inspector-kind-away = Away
# For screen readers.
inspector-filter = Filter the components
# "velocity" is typed, and stays English.
inspector-filter-hint = Filter by component or field, such as velocity
inspector-no-component = Nothing matches.
# For screen readers.
inspector-fields-of = Fields of { $name }
# For screen readers.
inspector-edit = Edit { $name }
inspector-range = { $least } to { $most }
# A narrow button that draws a graph of a number.
inspector-plot = Plot
# For screen readers.
inspector-plot-value = Plot { $name }
# In place of the value of a number that is plotted.
inspector-value-gone = not there now
# For screen readers.
inspector-plot-of = Plot of { $name } with { $count } samples
inspector-set-costs = Microseconds an update, by system set
# The runner is the loop that updates the pets, and sleeps in between.
inspector-wakes = Why the runner wakes
inspector-last-seconds = In the last { $count } seconds
inspector-profile-help = Each of this panel's own questions costs an update too. Nothing is measured while this is closed.
inspector-start-again = Start again
inspector-last-wake = Last: { $cause }
inspector-no-wake = Last: nothing yet
inspector-cost = { $rate } a second, { $micros } µs each, { $percent }% of a core
# Steps of the simulation.
inspector-updates = Updates
# Putting the pictures of the pets together.
inspector-composing = Composing

## VR

vr-back = ‹ Back
vr-page = Page { $number }/{ $total } ›
vr-action-set = Pets
# What the controllers do, as a VR runtime's settings list it. No two of these six may be the same.
vr-action-hand = Hand
vr-action-point = Point
vr-action-grip = Pick up
vr-action-select = Select
vr-action-menu = Menu
vr-action-purr = Purr
vr-no-loader = VR needs the OpenXR loader; install it (on Debian and Ubuntu: apt install libopenxr-loader1)
vr-no-runtime = no OpenXR runtime answers; start SteamVR, Monado or WiVRn, and make it the active runtime
vr-no-headset = the OpenXR runtime finds no headset; connect it and turn it on
vr-no-vulkan = the OpenXR runtime cannot draw with Vulkan ({ $cause }); update it and the GPU's driver
vr-no-overlay = this OpenXR runtime has no overlays (XR_EXTX_overlay; Monado and WiVRn have them, SteamVR has not), so the pets would take the place of the running program. To let them, run `perch room --xr`
vr-would-not-start = the headset would not start ({ $cause }); restart its runtime, and try again
vr-lost = the OpenXR runtime was lost ({ $cause }); the pets are saved. Start it again, and then `perch room --xr`
# This and the next are causes in the two messages above. "It" is the runtime.
vr-refused = it refused a session
vr-shutting-down = it is shutting down

## Replies to commands. What is between backticks is typed, and stays as it is

# Many replies are a fact, a semicolon and a remedy. Keep the semicolon: a bubble shows only what is before it.
command-watch-needs-socket = events can be watched only over the socket
# The host is the running Perch that has the pets.
command-no-library = this host has no library to add from
command-care-failed = cannot bring care up to date: { $error }
command-no-display = this host has no display; run `perch panel` where there is one
command-no-windows = this host opens no windows; run `perch { $command }`
command-pet-left = the pet has just left; see `perch status`
# $remedy is a suggestion, such as: did you mean "cat"?
command-no-such-pet = there is no pet "{ $name }" here; { $remedy }
command-no-pets = there are no pets; add one with `perch add cat`
command-is-a-toy = { $toy } is a toy; name a pet
command-all-hidden = all pets are hidden; `perch show` brings them out
# Props, hotspots and actors are the pieces of a scene.
command-takes-no-clicks = that takes no clicks; name a prop, a hotspot or an interactive actor

## Replies: adding and removing pets and toys

command-pack-gone = the pack { $pack } has gone; see `perch list`
command-is-a-room = { $name } is a room; choose it with `perch set room { $id }`
command-is-a-scene = { $name } is a scene, which is put out once; leave the count out
# $count pets were asked for, and $present_count are here.
command-too-many-pets = cannot add { $count } to the { $present_count } here: the limit is { $limit_count } pets; use a count from 1 to { $most }
command-bad-place = the place is not a pair of numbers; give one such as 400,200
command-last-good-version = the last good version runs, as a file is broken: { $cause }
# Joins two notes, each a whole clause.
command-two-notes = { $one }; { $other }
command-only-pets-change-packs = only a pet can change packs, and only to another pet; put a scene or a toy out with `perch add`
command-part-of-room = { $piece } is part of the room; take it out of the room's pack
command-remove-whom = name one pet to remove, or ask for all
command-several-pets = several pets answer to "{ $name }"; name one by its id: { $ids }
command-not-a-toy = { $name } is no toy; name one such as { $example }, or bring it out with `perch add`
command-toy-dangles = that toy dangles from the pointer; put it out with `perch add`

## Replies: feeding

command-save-failing = the save cannot be written, so nothing was done; see Perch's log, mend that, and try again
# Ends a clause as a sentence, for a pet to say.
command-bubble = { $clause }.
# $clause says that coins are lacking. Work is an entry of the pet's menu.
command-bubble-no-coins = { $clause }. Right-click a pet, and choose Work.
command-holds-no-food = { $name } neither eats nor holds food; name a pet or a bowl
command-bowl-full = { $name } is full; wait until a pet has eaten
command-served = { $food } is served.
command-food-only-in-room = food is held out only in the room; use `perch feed`

## Replies: poses and hotkeys

# $remedy is a suggestion, such as: did you mean "cat"?
command-no-such-state-or-clip = { $pack } has no state or clip "{ $name }"; { $remedy }
command-pose-disabled = { $pose } is disabled; run `perch poses enable { $state }`
command-no-such-state = { $prop } has no state "{ $name }"; { $remedy }
# $cause is a whole clause, which says that the pet lacks the pose that was asked for.
command-stand-in = { $state } shows in its place, as { $cause }
command-no-such-pose = { $pack } has no pose "{ $name }" in its menu; { $remedy }
command-not-a-pose = { $pack } is a pet and no pose; bring it out with `perch add`
command-not-a-humanoid = { $pack } is a movement for humanoids, and { $name } is none; give it to a VRM avatar or a Mixamo character
command-has-pose-already = { $name } has that pose already
command-too-many-poses = a pet can be given up to { $count } poses; remove one first
# What follows the colon is typed, here and in the next.
command-pose-added = { $name } now has { $pose }. Try it with: perch pose { $state }
command-pose-added-disabled = { $name } now has { $pose }. Enable it with: perch poses enable { $state }
command-own-pose = { $pose } came with the pet, so it can only be disabled
command-ordinary-state = { $pose } is one of the pet's ordinary states, and cannot be disabled
# $owner is a pose.
command-hotkey-of-pose = { $hotkey } is the hotkey of { $owner }; choose another, or change that one first
command-hotkey-of-hiding = { $hotkey } is the hotkey of hiding pets; choose another, or change that one first
command-no-hotkeys-here = hotkeys do not work where the pets are now; see `perch doctor`
# $owner is another pose.
command-hotkey-clash = { $hotkey } is the hotkey of { $owner }, so { $pose } needs another
command-hotkey-clash-hiding = { $hotkey } is the hotkey of hiding pets, so { $pose } needs another
command-hotkey-taken = { $hotkey } is taken by another program; choose another hotkey
command-hotkey-no-such-key = { $hotkey } is not on this keyboard; choose another hotkey

## Replies: speech and time

command-nothing-to-say = there is nothing to say; give some text
command-unsaid-hidden = the pet is hidden, so it said nothing
command-unsaid-quiet = Do Not Disturb is on, so the pet said nothing
command-bad-length = it cannot last { $seconds } seconds; use a number above 0, up to { $most }
command-no-such-topic = there is no such topic; { $remedy }
# Lines are what a pet can say.
command-no-lines = this pet has no lines for "{ $topic }"
# $scale is how many times as fast as usual.
command-bad-time-scale = time cannot run at { $scale } times; use { $least } to { $most }

## Replies: reminders

# $when is such as "in 5 min", or a date and time, here and in the next.
command-will-remind = I will remind you: { $when }.
command-reminder-set = Reminder { $id } is set: { $when }.
command-reminder-no-text = there is nothing to remind you of; give some text
command-relative-path = { $path } is a relative path; start it with /
command-too-many-reminders = there are { $count } reminders, which is the limit; cancel one first
command-time-passed = that time has passed; give a later one
command-reminders-wait-no-pet = reminders wait while there is no pet to tell them
command-reminders-wait-hidden = reminders wait while the pets are hidden
command-reminders-wait-quiet = reminders wait while Do Not Disturb is on
command-no-such-reminder = there is no reminder { $id }; `perch remind` lists them
command-reminder-cancelled = Cancelled: { $text }
command-no-reminder-showing = no reminder is showing; `perch remind` lists those to come

## Replies: tasks and flags

# "build" is an example of an id.
command-bad-task-id = a task's id is one line of 1 to { $count } characters, such as build
command-bad-progress = the progress cannot be { $progress }; use a percentage from 0 to 100
command-too-many-tasks = there are { $count } tasks already; clear some in the pet's menu
# A flag is a named value that the conditions of packs can read.
command-bad-flag-name = a flag's name is 1 to { $count } characters on one line, and does not start with !
command-flag-reserved = Perch keeps { $name } itself; choose another name
# "true" and "false" are typed.
command-bad-flag-value = a flag holds true, false, a number or a text; give one of those
command-flag-too-long = a flag holds up to { $count } characters; shorten the text
command-too-many-flags = there are { $count } flags, which is the limit; unset some

## Replies: settings. $key is the name of a setting as it is typed

# $name is a new pet, whose pack asks for these settings.
command-adopted-one = { $name } has set { $key } to { $value }; `perch set` changes that
command-adopted-two = { $name } has set { $key } to { $value } and { $key2 } to { $value2 }; `perch set` changes that
command-adopted-three = { $name } has set { $key } to { $value } and { $key2 } to { $value2 } and { $key3 } to { $value3 }; `perch set` changes that
command-setting-for-all = { $key } is a setting for all pets; leave the pet out
command-no-such-monitor = no such monitor is connected, so pets use all of: { $monitors }
command-cannot-hear-keys = the pet keeps its place, but cannot hear keys here; see `perch doctor`
# A coat is one of the looks of a 3D model.
command-coat-not-palette = a 3D model takes a coat, not a palette; `perch model` lists them
command-only-a-pet-has = only a pet has { $key }; name one
# A home is the spot that a pet goes back to.
command-homes-only-on-desktop = only the desktop has homes; leave the room first
# $remedy is a suggestion, such as: did you mean "cat"?
setting-unknown = there is no setting "{ $key }"; { $remedy }
setting-bad-choice = { $key } cannot be "{ $value }"; use one of { $names }
setting-relative-folder = "{ $folder }" is a relative path; start it with / or ~/
setting-bad-number = { $key } cannot be "{ $value }"; use a whole number from { $low } to { $high }
# "true" and "false" are typed.
setting-bad-switch = { $key } cannot be "{ $value }"; use true or false

## The settings: the title and the help of each

setting-speed = Speed
setting-speed-help = How fast pets walk.
# How much pets move about.
setting-activity = Activity
setting-activity-help = Calm pets rest long and seldom walk. Lively ones are always on their way.
setting-activity-calm = Calm
setting-activity-normal = Normal
setting-activity-lively = Lively
# Pets have a character of their own and a daily routine.
setting-instincts = Character and a day
setting-instincts-help = Pets nap, run about, seek out friends and toys, and greet you. When off, only their packs decide.
setting-give-way = Give way while you work
setting-give-way-help = Pets leave a window while you type in it, and let a busy pointer through.
setting-opacity = Opacity
setting-opacity-help = How solid pets look on the desktop.
setting-talkativeness = Talkativeness
setting-talkativeness-help = How often pets speak. At 0 they say only what you tell them to.
setting-text-size = Text size
setting-text-size-help = The size of the text in bubbles and menus.
# Feeding and looking after pets.
setting-care = Care
setting-care-help = Pets get hungry and have moods, and there is a shop and work.
setting-volume = Volume
setting-volume-help = How loud the sounds of poses, items and reminders are.
setting-mute = Mute
setting-mute-help = There are no sounds.
setting-do-not-disturb = Do Not Disturb
setting-do-not-disturb-help = There are no bubbles or sounds, and reminders wait.
setting-quiet-hours = Quiet hours
setting-quiet-hours-help = Do Not Disturb is on between these times each day.
setting-hide-hotkey = Hotkey to hide and show
setting-hide-hotkey-help = It works in any program, while the pets are on the desktop.
setting-screen-comments = Comment on what is on screen
setting-screen-comments-help = When off, the names of apps and the titles of windows are not even read.
setting-window-titles = Mention window titles
setting-window-titles-help = Pets may read out the focused window's title. It is never logged or stored.
setting-hide-for-fullscreen = Hide for fullscreen windows
setting-hide-for-fullscreen-help = Pets hide and hush on a monitor that a game or a video fills.
setting-click-through = Click through pets
setting-click-through-help = Pets ignore the mouse. Use the tray or the command line to reach them.
setting-ride-windows = Ride moved windows
setting-ride-windows-help = When off, a pet falls from a window that is moved from under it.
setting-monitor = Keep to one monitor
# "any" is typed, and stays as it is.
setting-monitor-help = A monitor's name or number, or "any".
# The 3D room.
setting-room = Room
setting-room-help = The id of the pack that furnishes the 3D room.
setting-theme = Theme
# The words in quotes are typed, and stay as they are.
setting-theme-help = The colours of menus and the panel: "system", "light" or "dark".
# Follow the system's theme.
setting-theme-system = System
setting-theme-light = Light
setting-theme-dark = Dark
# A list of folders follows.
setting-scan-folders = Also look for packs in
setting-scan-folders-help = Folders that are read in place, such as Steam's workshop folder. Part them with colons.
setting-start-at-login = Start at login
setting-start-at-login-help = Perch starts when you log in.
# A number of pets follows.
setting-breed-up-to = Breed up to
setting-breed-up-to-help = Pets that can multiply do so until there are this many. At 0 they never do.
setting-eye-height = Eye height in VR
setting-eye-height-help = How far the floor is below your eyes, where the headset does not know.
# Follows the number on a slider.
setting-unit-percent = %
# Follows the number on a slider.
setting-unit-pixels = px
# Follows the number on a slider.
setting-unit-pets = pets
# Follows the number on a slider.
setting-unit-centimetres = cm

## The file settings.ron. "It" is the file, whose name comes before

setting-file-unreadable = it cannot be read ({ $error }); check the file and its permissions
setting-file-busy = another Perch keeps changing { $path }; try again
setting-file-damaged = { $path } was damaged, and now has all that could be read of it; the old one is kept as { $copy }
setting-file-no-value = { $key } has no value that can be read; check its quotes
setting-file-newer = it is from a newer Perch, so some settings may not apply
setting-file-unknown-key = "{ $key }" is no setting; { $remedy }
setting-file-empty = it is empty; delete it to go back to the defaults
setting-file-not-a-map = write the settings as (key: value, key: value)
setting-file-syntax = line { $line }, column { $column }: { $cause }; mend it there
# The comment at the top of the file.
setting-file-heading = Perch's settings. They apply as soon as you save.

## Folders, and starting at login

setting-no-home-folder = there is no home folder; set PERCH_HOME to a folder for Perch's files
# Stands for the path in "cannot find …".
setting-login-program = the perch program
setting-login-no-home-folder = there is no home folder to start from
# $key is a key of the Windows registry.
setting-login-registry = cannot change { $key }; put a shortcut to perchw.exe in the Startup folder instead

## The control socket

socket-stopped = Perch stopped before it answered; try again
socket-not-running = Perch is not running; start it with `perch`
socket-no-answer = Perch did not answer ({ $cause }); is it still running?
# The cause in the message above: Perch closed the connection.
socket-hung-up = it hung up
socket-not-a-pet = that is no pet; see `perch status`
socket-no-folder = there is no folder for the socket
socket-taken = another Perch, with another save, listens there
socket-line-too-long = the line is over the limit of 64 KiB; send less
# An object of JSON.
socket-bad-line = { $error }; send one object a line, such as { $example }

## The inspector: why Perch woke

wake-frame = a step or a new frame
wake-inspector = this panel's questions
wake-cursor = a look at the cursor
# $set is the name of a part of the code.
wake-deadline = a deadline set in { $set }
wake-command = the command { $name }
wake-layout = a change of windows or monitors
wake-desktop = news of the desktop
wake-keyboard = the keyboard
wake-pointer = the pointer
# A profile is a measurement of where time is spent.
wake-profile-failed = cannot end the profile: { $error }

## The inspector: why a pet does what it does. Each follows "Because of"

because-chosen = its own choice
because-ordered = your order
because-instinct = the instinct { $instinct }
# A cue is an event that a pet reacts to. Its name stays in English.
because-cue = the cue { $cue }

## The inspector: what is under a pet. Each follows "Stands on"

footing-floor = the floor
footing-window = window { $id }
footing-furniture = furniture
footing-ceiling = a ceiling
footing-wall = a wall
footing-held = nothing: it is held
footing-air = nothing: it is in the air

## The inspector: editing a value. $pointer is its path, such as /Care/mood

component-missing = { $name } has no { $pointer } now; see `perch inspect`
component-read-only = { $pointer } cannot be edited, since Perch works it out
component-bad-whole = { $pointer } cannot be { $value }; use a whole number from { $least } to { $most }
component-bad-number = { $pointer } cannot be { $value }; use a number from { $least } to { $most }
# "true" and "false" are typed.
component-bad-switch = { $pointer } cannot be { $value }; use true or false
component-bad-choice = { $pointer } cannot be { $value }; use { $choices }
# Joins the choices of the message above.
component-either = { $one } or { $other }

## Opening a download

# There are always at least two packs in open-many.
open-already = You have { $id } already. To replace it, drop the file on the panel.
open-many = { $number } packs are now in the library. Add a pet from my menu.
open-care = Installed { $name }. See what it brings on the panel's Care page.
open-effect = Installed { $name }, an effect for other pets.
open-pose = { $name } is now among my poses.

## The language setting

setting-language = Language
setting-language-help = The language of the menus, the panel and what pets say.
setting-language-system = As the system
# A language that cannot be chosen, by its English name.
setting-language-no-font = { $language } (no font)
setting-no-such-language = Perch has no language "{ $typed }"; use one of: { $codes }
perch-bad-language = "{ $code }" is no language; use a code such as "ja", "pt-BR" or "zh-Hant"
key-speed-prefix = Key speed{" "}

## Files

error-own-fault = { $error }; this is a fault in Perch, so please report it
# $cause is often in the words of the operating system.
file-cannot = { $verb ->
    [copy] cannot copy { $path }: { $cause }
    [create] cannot create { $path }: { $cause }
    [draw] cannot draw { $path }: { $cause }
    [find] cannot find { $path }: { $cause }
    [keep-a-copy-of] cannot keep a copy of { $path }: { $cause }
    [lock] cannot lock { $path }: { $cause }
    [name] cannot name { $path }: { $cause }
    [open-a-socket-in] cannot open a socket in { $path }: { $cause }
    [read] cannot read { $path }: { $cause }
    [remove] cannot remove { $path }: { $cause }
    [replace] cannot replace { $path }: { $cause }
    [write] cannot write { $path }: { $cause }
    [write-beside] cannot write beside { $path }: { $cause }
    [write-in] cannot write in { $path }: { $cause }
   *[use] cannot use { $path }: { $cause }
}
file-cannot-trash = cannot move { $path } to the trash ({ $cause }); move it away yourself
file-exists = { $path } exists; choose another name, or add --force to overwrite it
file-folder-exists = { $path } exists; choose another name, or add --force to write into it
file-earlier-in-trash = the earlier { $path } is in the trash
# $path is a folder, and $name is the folder in the trash.
file-replaced-in-trash = { $count ->
    [one] { $count } earlier file of { $path } went to the trash, in { $name }
   *[other] { $count } earlier files of { $path } went to the trash, in { $name }
}
file-no-folder = there is no folder { $path }; create it first
file-link-away = it is a link to { $path }, which is away
file-no-opener = there is no desktop program here to open it with
file-panicked = Perch failed on it ({ $cause }); save it again in another way, and please report this
file-wav-too-large = { $path } is no file of up to 8 MiB; use a short WAV
file-wav-unplayable = { $path } cannot be played ({ $error }); export it as a 16-bit WAV
file-no-perchw = only perchw.exe can keep to PERCH_HOME; put it beside perch.exe

## Remedies for an unknown name

suggest-nearest = did you mean "{ $name }"?
suggest-none = there are none to choose from
suggest-choices = use one of: { $names }

## Hotkeys

# "none" and the names of keys are typed, so they stay English.
hotkey-unreadable = "{ $typed }" is no hotkey; write one such as F6 or Ctrl+Alt+K, or none
hotkey-needed-for-typing = { $hotkey } is needed for typing; add Ctrl, Alt or Super to it, or use a key such as F6
# Names a shortcut in the desktop's own settings.
hotkey-in-portal = Perch's { $hotkey }

## Why a desktop cannot do something

lack-xinput = This X server has no XInput 2.
lack-cursor = This compositor shows the cursor only to the window under it.
# "them" is hotkeys.
lack-shortcuts-portal = No GlobalShortcuts portal grants them. In your desktop's settings, bind keys to `perch hide`, `perch show` and `perch pose NAME`.
lack-wayland-keys = Wayland tells no program of keys that are pressed in another.
lack-over-fullscreen = The compositor keeps pets behind a fullscreen window.
lack-sway = sway does not answer. Check SWAYSOCK, and start Perch again.
lack-hyprland = Hyprland does not answer. Check HYPRLAND_INSTANCE_SIGNATURE, and start Perch again.
lack-niri = niri does not answer. Check NIRI_SOCKET, and start Perch again.
lack-kwin = KWin did not run Perch's script. Start Perch again, in the Plasma session.
lack-gnome = This needs Perch's Shell extension. Run `perch setup gnome`, then log out and in.
# It does not tell where the windows are.
lack-windows = This compositor does not tell. sway, Hyprland, niri, KDE and GNOME do.
lack-hyprland-keys = Hyprland takes keys only from its own configuration. Add there: { $line }
# It does not tell whether the user is idle.
lack-idleness = This compositor does not tell. You count as away after 30 minutes in which no window changes and no pet is touched.
# "it" is the timing of key presses.
lack-macos-keys = Perch does not read it on macOS.
lack-macos-hotkeys = In the Shortcuts app, give keys to `perch hide`, `perch show` and `perch pose NAME`.

## Connecting a coding agent

agent-next-claude = Start Claude Code anew. It runs hooks only in folders that you trust.
agent-next-codex = Codex skips new hooks until you approve them: type /hooks in it.
agent-next-gemini = Start Gemini CLI anew. It runs hooks only in folders that you trust.
agent-next-cursor = Start Cursor anew.
agent-next-copilot = Start Copilot CLI anew.
agent-next-opencode = Start opencode anew.
agent-no-program = cannot find the perch program: { $cause }
agent-path-not-unicode = its path is not Unicode; move it
# $reason is one of the agent-file messages below.
agent-file-left-alone = { $path } is left alone, because { $reason }; mend that and try again
agent-file-not-utf8 = it is not saved as UTF-8
agent-file-read-only = it is read-only
agent-file-no-object = it is not a JSON object
agent-file-hooks-no-object = "hooks" is not an object
agent-file-no-list = "hooks.{ $event }" is not a list
agent-file-foreign = Perch did not write it
agent-file-bad-json = it is not valid JSON: { $error }
agent-file-key-twice = it has "{ $key }" twice

## Conditions and formulas

condition-no-fact = there is no fact "{ $name }"; { $remedy }
# The example is typed, so it stays English.
condition-unreadable = this is no condition; write one such as "pet.hungry and not user.away"
# This and those below say what a state or a look waits for.
condition-calm = { $seconds } s of calm
condition-surroundings = the right surroundings
condition-never = never
condition-always = always
condition-calm-seconds = seconds of calm
# $id is a piece, such as a lamp, and $state is one of its states.
condition-piece-state = { $id } is { $state }
# $name is a world.
condition-in-world = in { $name }
condition-visited = has been in { $name }
condition-first-pet = { $id } is the first pet
# The pet is on the screen.
condition-present = { $id } is out
formula-unknown-name = "{ $name }" is unknown; { $remedy }
formula-too-long = it is past the limit of { $limit } terms; simplify it
formula-ends-too-soon = { $what ->
    [operator] it ends too soon; add an operator
    [term] it ends too soon; add a number or a name
   *[sign] it ends too soon; add "{ $what }"
}
formula-unreadable = { $what ->
    [operator] "{ $rest }" cannot be read; it needs an operator there
    [term] "{ $rest }" cannot be read; it needs a number or a name there
   *[sign] "{ $rest }" cannot be read; it needs "{ $what }" there
}
formula-no-function = there is no function "{ $name }"; { $remedy }

## What an item or a job changes. Each $change has its sign, as in +20.

effect-change = { $name ->
    [fullness] fullness { $change }
    [mood] mood { $change }
    [affinity] affinity { $change }
   *[coins] coins { $change }
}

## When a reminder is due. The examples, and the words in quotes, are typed, so they stay English.

when-days-need-time = those days need a time too; add "at", such as 09:00
# day, weekday, weekend and mon,fri stay English.
when-no-days = "{ $typed }" names no days; with "at", use day, weekday, weekend or a list such as mon,fri
when-one-way = say when, in one way: "in" 10m, "at" 14:30, "every" 45m, or "every" day "at" 09:00
# "none" stays English.
when-no-span = "{ $typed }" is no span of hours; write one such as 22:00-07:00, or none
when-empty-span = the quiet hours end as they begin; give two different times
when-no-length = "{ $typed }" is no length of time from a second to a year; write one such as 90s, 10m or 1h30m
when-no-time = "{ $typed }" is no time of day; write one such as 14:30
when-no-date = "{ $typed }" is no date and time; write one such as "2027-01-31 09:00"

## How often a reminder comes

when-timer = timer of { $length }
when-every = every { $length }
when-once = once
# $days is a list of when-day.
when-weekly = { $set ->
    [day] every day at { $time }
    [weekday] every weekday at { $time }
    [weekend] every weekend at { $time }
   *[list] every { $days } at { $time }
}
# Short names of the days of the week.
when-day = { $day ->
    [mon] mon
    [tue] tue
    [wed] wed
    [thu] thu
    [fri] fri
    [sat] sat
   *[sun] sun
}
# Joins those days.
when-day-separator = ,

## Folders and archives that cannot be read. "it" is the file, whose name comes before.

source-missing = the file is missing; add it, or correct the name
source-outside = "{ $path }" leads out of the pack; keep every file inside it
source-too-large = the file is over the limit of { $limit } MiB; make it smaller
source-too-many-entries = it holds more than the limit of 50,000 entries; split it up
source-unpacks-too-large = it unpacks to more than the limit of 2 GiB; split it up
source-bad-zip = it cannot be read as a zip archive ({ $cause }); download or pack it again
source-bad-7z = it cannot be read as a 7z archive ({ $cause }); download or pack it again
# $kind is such as rar or tar.
source-other-archive = it is a { $kind } archive, and only zip and 7z are read; unpack it, and use the folder
source-name-not-utf8 = its name is not UTF-8; rename it
source-encrypted = it is locked with a password; unpack it, and use the folder
source-unusual-compression = it is compressed in an unusual way; unpack it, and use the folder
source-unreadable = it cannot be read ({ $cause }); check the file and its permissions
# A $cause for source-unreadable.
source-not-ordinary = not an ordinary file
source-names-guessed = the archive does not say how its names are encoded, and "{ $name }" is a guess; if that is wrong, unpack it with a program that asks, and use the folder

## Pictures and colours

art-undecodable = the image is damaged or of an unknown kind ({ $cause }); export it again as PNG
art-too-large = the image is { $width } x { $height } px, over the limit of { $limit } px a side; make it smaller
art-empty = the image is { $width } x { $height } px, so there is nothing to show; draw or export it again
art-too-many-pixels = with it, the pack's pictures are over the limit of 1,000 million pixels in all; make them smaller or fewer
art-lfs-pointer = it is only a Git LFS pointer to the picture; download the picture itself, or run `git lfs pull`
art-bad-gif = the GIF is damaged ({ $cause }); export it again
art-too-many-frames = it is over the limit of 10,000 frames a clip; remove some
art-missing-frames = it has fewer frames than it says; export it again
art-too-long = its frames take more than the limit of 256 MiB; make them smaller or fewer
art-no-colour = "{ $typed }" is no colour; write one such as #c07236
# "none" is typed, so it stays English.
art-no-palette = a palette is pairs of colours, such as { $example }, or none
art-palette-too-long = a palette has up to { $limit } pairs; leave some out

## Finding packs

find-path-not-utf8 = a pack cannot run from { $path }, which is not UTF-8; rename it
find-no-path = { $path } does not exist; check the path
# $places starts on a new line.
find-several = { $path } holds several packs; name one of them:{ $places }
# $remedy says what a pack is.
find-no-pack = no pack was found at { $path }; { $remedy }
# $what is find-it-is.
find-other-file = { $place } is no pack: { $what }
# $what is find-file-is.
find-only-other-files = no pack was found at { $place }: { $what }
find-inner-archive = it holds another archive, { $name }; unpack it, and use that
find-no-manifest = the archive holds no such file for a pet; add it at the top
# What a file is, when it is no pack.
find-it-is = { $kind ->
    [empty] it is an empty file; download it again
    [lfs] it is only a Git LFS pointer; download the file itself, or run `git lfs pull`
    [live2d] it is a Live2D model, which only Live2D's own closed library can draw; record it as a GIF, and install that
    [spine] it is a Spine animation; export it from Spine as GIFs, and install those
    [mmd] it is a MikuMikuDance file; convert the model to .glb in Blender, and install that
    [model] it is a 3D model of a kind that is not read; export it from Blender as .glb with its animations, and install that
    [engine] it is a game engine's package; export its art as GIFs or as a .glb, and install that
    [drawing] it is a drawing program's own file; export its frames as PNG, and use `perch new NAME --from` on them
    [video] it is a video; convert it to a GIF, and install that
    [program] it is a program, which Perch never runs; look for a download of the pet alone
    [picture] it is a still picture; make a pet of your pictures with `perch new NAME --from`, or on the panel's Create page
    [page] it is a web page, and not the file that it offers; download that from the page's own button
   *[partial] it is a download that has not finished; wait for it, or fetch it again
}
# The same, of a file in a folder or an archive.
find-file-is = { $kind ->
    [live2d] { $name } is a Live2D model, which only Live2D's own closed library can draw; record it as a GIF, and install that
    [spine] { $name } is a Spine animation; export it from Spine as GIFs, and install those
    [mmd] { $name } is a MikuMikuDance file; convert the model to .glb in Blender, and install that
    [model] { $name } is a 3D model of a kind that is not read; export it from Blender as .glb with its animations, and install that
    [engine] { $name } is a game engine's package; export its art as GIFs or as a .glb, and install that
    [drawing] { $name } is a drawing program's own file; export its frames as PNG, and use `perch new NAME --from` on them
    [video] { $name } is a video; convert it to a GIF, and install that
    [program] { $name } is a program, which Perch never runs; look for a download of the pet alone
    [picture] { $name } is a still picture; make a pet of your pictures with `perch new NAME --from`, or on the panel's Create page
    [page] { $name } is a web page, and not the file that it offers; download that from the page's own button
   *[partial] { $name } is a download that has not finished; wait for it, or fetch it again
}
find-id-taken = another pack has the id "{ $wanted }", so this one is "{ $id }"; rename one of them
find-unknown = there is no pack or file "{ $name }"; { $remedy }
find-not-installed = the pack "{ $id }" is not installed; see `perch list`
find-rival-default = "{ $winner }" asks to be the default too, and is; take one of the two out
find-pack-gone = { $path } no longer holds this pack; restore it
# $first is the first of a pack's errors, and `perch check` is a command.
find-more-errors = { $first } ({ $count } more: see perch check)

## Installing and uninstalling

install-exists = "{ $id }" is already installed, at { $path }; add --replace to install over it
install-id-taken = another pack has the id "{ $wanted }", so this one is "{ $id }"
install-other-parent = { $path } builds on { $parent }, and what the library has in its place differs; name both, with --replace
# Of a model's manifest, which Perch wrote by guessing and the user has edited.
install-manifest-kept = the installed one is kept; for a new guess, uninstall first
install-in-library = { $place } is in the library already, and reloads as you edit it
install-hidden-folder = { $path } holds { $name }, which replacing it would take away; move that out first
install-only-files = Perch installs only files and folders
uninstall-unknown = no pack "{ $name }" is installed; { $remedy }
uninstall-built-in = "{ $name }" is built in and cannot be uninstalled; `perch remove` dismisses its pets
uninstall-link-in-trash = { $path } is only a link, so it is in the trash
uninstall-work-in-trash = { $path } may hold your own work, so it is in the trash
uninstall-borrowed = { $path } belongs to another program; remove it there
uninstall-shared = { $path } holds other packs too; remove it by hand

## Sharing a pack

share-over-itself = { $path } holds the pack itself; choose another place
share-private = { $name } is private, and a private pack is never exported
# $rights is the pack's own note on who owns it.
share-private-with-rights = { $name } is private ({ $rights }), and a private pack is never exported
share-does-not-fit = { $name } does not fit in a pet.ron: { $error }
share-no-licence = it names no licence, so others cannot tell what they may do with it
share-folder-exists = { $path } exists, and is left as it is; choose another name

## Reading a pack. A problem says what is wrong, and then after "; " or "；" how to mend it.
## "It" is the file or the field that is named before the message. Names of fields stay in English.

read-more-alike = and { $count } more like those
read-line-column = line { $line }, column { $column }
read-line = line { $line }
# A line and column, and the field that stands there.
read-place-of-field = { $place } ({ $path })
read-too-many-values = it holds more than the limit of 1,000,000 values; take some out
read-encoding-guessed = it is not UTF-8, so its encoding is a guess ({ $encoding }); save it as UTF-8 to be sure of its text
read-too-deep = it is nested past the limit of { $limit } levels; flatten it
read-no-json-object = it holds no JSON object; write the fields between {"{"} and {"}"}
read-bad-json = this is not valid JSON ({ $cause }); check the commas, quotes and brackets there
# $wanted is a noun phrase, such as "a bone's name".
read-missing = it is missing; add { $wanted }
# $found is what the file says. $wanted is a noun phrase, such as one of the read-want messages.
read-will-not-do = { $found } will not do here; use { $wanted }
read-will-not-do-ignored = { $found } will not do here; use { $wanted }, or it is ignored
read-want-text = text in quotes
# Joins the words that a field allows. $first may be several that are joined already.
read-want-either = { $first } or { $second }
# true and false are typed in English.
read-want-flag = true or false
read-want-boolean = true or false, without quotes
read-want-number = a number from { $min } to { $max }
read-want-whole-number = a whole number from { $min } to { $max }
read-want-plain-number = a number from { $min } to { $max }, with no marks between thousands
read-want-vector = [x, y, z], with numbers from { $min } to { $max }
read-want-colour = a colour such as "#c07236"
read-want-list = a list in [ ]
read-want-named-values = named values in ( ) or {"{"} {"}"}
read-want-object = an object in {"{"} {"}"}
read-unknown-word = it is unknown, so "{ $word }" is used; { $remedy }
read-rounded = { $number } is taken as { $rounded }; use a whole number
read-out-of-range = it is out of range, so { $clamped } is used; use a number from { $min } to { $max }
read-misspelt-field = this field is unknown and ignored; did you mean "{ $meant }"?
read-unknown-field = this field is unknown and ignored; { $remedy }

## RON files

ron-no-pet = this is no pet; write its fields between ( and )
ron-after-end = this comes after the last bracket; look for a stray ) above it
ron-open-comment = this comment never ends; close it with */
ron-no-number = { $word } is no number; if it is text, write "{ $word }"
ron-no-colon = "{ $shown }" needs a colon and a value; add them
ron-never-closed = this bracket is never closed; add its { $closer }
# $opened is a line and column.
ron-still-open = the bracket at { $opened } is still open; add its { $closer }
ron-no-comma = a comma is missing before this; add one
ron-wrong-quote = this quote will not do; put text between straight double quotes (")
ron-wrong-comment = this is no comment; start a comment with //
# $wanted is a bracket, or one of the ron-want messages.
ron-ends-too-soon = the file ends too soon; add { $wanted }
ron-stranger = { $found } cannot stand here; it needs { $wanted }
ron-want-value = a value
# $closer is a closing bracket.
ron-want-name = a name or { $closer }
ron-open-text = this text never ends; close it with "

## XML files

xml-doctype = it has a DOCTYPE, whose entities are never expanded; remove it
xml-too-many-nodes = it is past the limit of 200,000 nodes; shorten it
xml-invalid = this is not valid XML ({ $error }); check the tags and quotes there, and write < and & as &lt; and &amp;
# $wanted is one of the xml-want messages.
xml-ignored = { $key }="{ $typed }" is ignored; use { $wanted }
xml-want-number = a number
xml-want-pair = two numbers, such as 64,128

## glTF files

gltf-extension = it needs the extension { $extension }; export it again without that
gltf-missing-bones = this VRM avatar lacks the bones { $bones }; assign them in the program that made it, and export it again
gltf-no-motion = this VRM animation moves no bone and no expression; export it again with its motion
gltf-no-mesh = it holds no triangles; export it again with its mesh
gltf-zip = it is a zip archive; add "unzip": "*" beside its "path" or "url"
gltf-needs-file = it needs the file "{ $path }": { $cause }
gltf-too-many-seconds = it has more than the limit of { $most } seconds; simplify it
gltf-too-many-bytes = it has more than the limit of { $most } bytes of data; simplify it
gltf-too-many-numbers = it has more than the limit of { $most } numbers; simplify it
gltf-too-many-nodes = it has more than the limit of { $most } nodes; simplify it
gltf-too-many-morphs = it has more than the limit of { $most } animated morph targets; simplify it
gltf-too-many-joints = it has more than the limit of { $most } joints that move skin; simplify it
gltf-too-many-triangles = it has more than the limit of { $most } triangles; simplify it
gltf-too-many-morphed = it has more than the limit of { $most } vertices times morph targets; simplify it
gltf-too-many-vertices = it has more than the limit of { $most } vertices; simplify it
gltf-too-many-materials = it has more than the limit of { $most } materials with textures; simplify it
# $cause is one of the gltf-cause messages.
gltf-damaged = it is damaged, or is no glTF 2.0 ({ $cause }); export it again
gltf-cause-header = its header is wrong
gltf-cause-lfs = it is only a Git LFS pointer to the model
gltf-cause-no-part = it refers to a part that it does not have
gltf-cause-cut-short = its data is cut short
gltf-cause-unknown-type = some data is of an unknown type
gltf-cause-draco-misfit = its Draco data does not fit its mesh
gltf-cause-sparse-long = some sparse data is too long
gltf-cause-sparse-range = some sparse data is out of range
gltf-cause-not-finite = it holds numbers that are not finite
gltf-cause-no-node = it refers to a node that it does not have
gltf-cause-circular = a node is its own ancestor, or has two parents
gltf-cause-node-place = a node's place is not finite
gltf-cause-meshopt = its meshopt data cannot be unpacked
gltf-cause-draco = its Draco data cannot be unpacked
gltf-cause-draco-attribute = its Draco data lacks an attribute
gltf-cause-no-sampler = an animation lacks a sampler
gltf-cause-key-order = an animation's keys are out of order
gltf-cause-key-number = an animation's times and values differ in number
gltf-cause-no-joint = a vertex has a joint that its skin lacks
gltf-cause-attributes = a mesh's attributes differ in length
gltf-cause-no-corner = a triangle has a corner that its mesh lacks
gltf-cause-no-pixels = a texture has no pixels
gltf-cause-texture = a texture: { $error }

## The formats, and where people get packs of each

format-what-a-pack-is = a pack is a folder or a .zip, .7z or .jacky archive that holds a pet.ron, a pal.json, a model.json, a cast.json or cast.ts, a desktop_pet_studio_workshop.json, a Codex pet.json, a Shimeji's images, a DyberPet role, or a Jacky skin's manifest.json or character.json; or a .vrm, a .vrma, an animated .glb, GIF, PNG or WebP, an Aseprite file, eSheep's animations.xml, a Codex sheet, or a workshop package's manifest
format-title-perch = Perch
format-source-perch = Anyone can draw one on the Create page, and send it to you as a zip.
format-title-desk-pals = Desk Pals
format-source-desk-pals = Pixel pets for the Desk Pals extension of GNOME. Those that it has installed are listed here already.
format-title-model = 3D model
format-source-model = Any animated .glb file. Quaternius and Kenney give away animals and people.
format-title-vrm = VRM avatar
format-source-vrm = Avatars in .vrm files, and their animations in .vrma files. VRoid Studio makes them, and VRoid Hub shares them.
# Steam's Workshop.
format-title-workshop = Workshop
format-source-workshop = Pets, poses and shop items in the Steam Workshop of Desktop Pet Studio.
format-title-jacky = Jacky
format-source-jacky = Skins in Jacky's own workshop, as .jacky files.
format-title-dyberpet = DyberPet
format-source-dyberpet = Roles for DyberPet, whose page lists those that people have made.
format-title-aseprite = Aseprite
format-source-aseprite = Any sprite with tags such as idle and walk. Pixel artists share them on itch.io.
format-title-codex = Codex
format-source-codex = Large galleries offer them as zips. Those that Codex and Petdex have installed are listed here already.
format-title-shimeji = Shimeji
format-source-shimeji = Artists share them as archives, most of all on DeviantArt. Install the download as it is.
# The cast of characters of a game.
format-title-cast = Cast
format-source-cast = The characters of games that are made with web-scumm.
format-title-esheep = eSheep
format-source-esheep = Each pet is one animations.xml, in the Pets folder of eSheep's own code.
format-title-animation = Animated pictures
format-source-animation = Any GIF, or a folder of them named by action, as in the media folder of vscode-pets.

## Packs that cannot be used or copied

# $errors is a list, and each of its items starts a new line.
read-broken-pack = { $place } cannot be used until it is mended:{ $errors }
read-only-care = { $id } has care content and no pet; once installed, it shows in `perch shop`
read-too-many-animations = it is one of more than the limit of { $limit } animations; take some out
read-folders-too-deep = folders are nested too deep, or link in a circle
read-stray-link = this link is left out: it leads to nothing in the pack
read-left-out = it is left out: { $why }

## What makes a pet look wrong

review-unreachable = nothing but `perch pose` leads to these states: { $lost }; give each a weight, or name it in another's next
review-unused-clips = no state shows these clips: { $unused }; give each a state, or take it out
review-unused-pictures = no clip has these pictures: { $unused }; use them, or move them to a folder named _src
review-opaque = the background is opaque, and shows as a box, in: { $names }; erase it, and save with transparency
review-no-pet = { $id } is no pet, so { $fact } is never so of it; ask about a flag instead
review-garbled-name = the name "{ $name }" mixes alphabets, as one in another encoding does; if it is wrong, save the file as UTF-8
# An item of $clips in review-floating and review-sinking.
review-gap = { $clip } by { $px } px
review-floating = the feet float above the ground in these clips: { $clips }; draw every clip's feet on one row, or correct where the pack says they are
review-sinking = the feet sink into the ground in these clips: { $clips }; draw every clip's feet on one row, or correct where the pack says they are
review-canvas = { $width } x { $height } px
# An item of $clips in review-outsize. $times is how many times as large the pet is in it.
review-outsize-clip = { $clip } ({ $canvas }, { $times } times)
review-outsize = the pet changes size in these clips: { $clips }; draw them on its canvas of { $canvas }, or give each a scale

## Fields that several formats have

read-ignored = it is ignored: { $why }
read-same-reminder = an earlier reminder has this id or text, so this one is left out; give it an id of its own
# Stands for $wanted in read-missing.
read-add-reminder-text = what the pet is to say
read-no-pose = the pet has no pose "{ $pose }"; { $remedy }
read-want-image = a PNG, GIF, PPM or PGM file
read-want-wav = a WAV file
read-absolute-path = { $typed } is an absolute path, which leads out of the pack to a file that other players will not have; copy the file in, and use a relative path such as assets/frame_01.png
read-no-folder = { $typed } is missing, as there is no folder "{ $folder }" beside { $manifest }; paths are relative to that file, so move the folder there
read-cover-too-large = it is over the limit of 4096 px a side or 8,388,608 pixels in all; make it smaller
read-sounds-too-large = the package's sounds are past the limit of 32 MiB in all, so this one is silent; shorten them
read-unplayable = { $path }: it cannot be played ({ $error }); export it again as a 16-bit WAV
read-unknown-topic = this topic is unknown, so it is never said; { $remedy }
# A line is something that a pet says.
read-topic-length = { $count ->
    [one] it has { $count } line; give a topic 1 to { $most }
   *[other] it has { $count } lines; give a topic 1 to { $most }
}
read-line-length = the line has { $count } characters; use 1 to { $most }
read-no-placeholder = {"{"}{ $name }{"}"} is no placeholder, so the line is never said; { $remedy }
read-only-first = only the first { $limit } count; take the rest out
read-hotkey-edits-text = { $hotkey } is needed for editing text; add Alt to it, or use a key such as F6
read-want-span = [min, max] in seconds, above 0 and with min first, such as [4, 12]
read-no-colour = this is no colour; use one such as "#f0c040" or "gold"
read-too-many-colours = it is over the limit of { $limit } colours; remove some
read-bad-colour-pair = this pair is skipped; write both colours with six digits, such as "#2c1818"
read-bad-price = its price cannot be read, so it is not for sale; mend the price
read-no-id = it has no id or name, so it is left out; add one
read-same-id = an earlier entry has this id, and this one replaces it; rename one
# max_{ $stat } is the name of a field.
read-min-above-max = it is above max_{ $stat }, so this never holds; swap the two
# Stands for $wanted in read-missing. "One" is a trigger.
read-add-trigger = one, such as "hunger_low"

## What a clip is for: when the pet shows it

role-dance = Dancing
role-carry = Carrying a toy
role-ceiling = On the ceiling
role-climb = Climbing
role-land = Landing
role-fall = Falling
role-jump = Jumping
role-held = Being carried
role-lie = Lying down
role-sleep = Sleeping
role-sit = Sitting
role-run = Running
role-walk = Walking
role-eat = Eating
role-beg = Hungry
role-mope = Sad
role-happy = Being stroked
role-talk = Talking
role-wave = Waving
# It types while the user does.
role-typing = Typing along
role-bat = Swiping at a toy
role-startle = Startled
role-idle = Standing
# The pet does it now and then.
role-pastime = A pastime
# The drawings are not used.
role-left-out = Left out
# The movement from standing to sitting.
role-sitdown = Sitting down
# The movement from sitting to standing.
role-standup = Standing up
role-lying = Lying

## 3D models. A key is a named pose, and a coat is another look for a base model.

# Stands for the name of an animation, where a clip is made from other clips.
model-made-from-others = (made from others)
model-cannot-change = { $path } cannot be changed until it is mended: { $error }
model-over-budget = it has { $count } triangles, over the budget of { $budget } for an OBJ export; decimate it, as with Blender's Decimate modifier
model-all-hidden = this hides the whole model; take a node out
model-no-height = it is missing, so the animal is { $metres } m tall; add it
model-flat = the model is flat in its first idle frame; export it with +Y up
model-no-material = the glTF has no material "{ $name }"; { $remedy }
model-no-feet = no feet are named, so the feet may slide; name the bones at the soles
model-stuck-feet = these do not move back in the walk, so the feet may slide; name the bones at the soles
# Stands for $wanted in read-missing.
model-add-name = the text for the menu, such as "Shiba Inu"
model-blank-name = it is blank; write the text for the menu
model-stays-private = it builds on a private model, so it stays private; take this out
model-private-base = this base is private, so the coat that goes on it is too
model-rights-not-private = a model with rights is for personal use; add "private": true
model-private-built-in = a private model cannot be built in; keep it in your own library
model-not-to-pass-on = its terms do not allow passing it on
# Joins the names in $circle of model-clip-circle. $first may be several that are joined already.
model-then = { $first }, then { $second }
model-no-key = there is no key "{ $name }"; { $remedy }
model-no-clip = there is no clip "{ $name }"; { $remedy }
model-too-many-entries = there are more than the limit of { $limit }; take some out
model-needed-clip = it is missing; name a clip of the glTF for it: { $remedy }
model-misspelt-clip = a pet does not use a clip of this name by itself; did you mean "{ $plain }"?
model-too-many-frames = they have { $frames } frames in all, over the limit of { $most } for a model of this size; lower their fps
model-no-animation = the glTF has no clip "{ $typed }"; { $remedy }
model-clip-circle = it is made from itself, in a circle ({ $circle }); make one from a key or the glTF
model-one-way = a clip is made in one way; give it one of "clip", "key", "blend" and "reverse"
model-vain-field = it does nothing in a clip that is made this way; take it out
model-clip-too-long = it has more than the limit of { $limit } frames; lower its fps, or shorten it
model-empty-part = nothing lies between it and the end, at { $seconds } s; start earlier
model-blend-ends = a blend has two ends; name two clips or keys, such as ["stand", "sit"]
model-no-clip-or-key = there is no clip or key "{ $name }"; { $remedy }
# Stands for $wanted in read-missing.
model-add-bone = a bone's name
model-past-the-end = the glTF's clip ends at { $seconds } s, which is used instead; lower it
model-chain-too-long = models extend one another past the limit of { $limit } deep; shorten the chain
model-no-parent = there is no model "{ $typed }" beside this one or in the library; { $remedy }
model-parent-circle = "{ $typed }" leads back to this model, in a circle; take one "extends" out
model-two-bases = both "{ $first }" and "{ $second }" are a base, and the coat goes on the first; keep one
# Stands for $wanted in read-missing.
model-add-kind = "gltf", or "recolor" or "texture" for a coat
model-no-bone = the glTF has no bone "{ $name }"; { $remedy }
model-too-many-followers = it is past the limit of { $limit } followers; take some out
model-follower-circle = this bone moves with "{ $name }", which would follow itself in a circle; name one in the leg
model-zero-scale = a bone cannot be scaled to nothing; use numbers above 0
model-no-direction = this points nowhere; give a direction, such as [0, -1, 0] for down
model-nothing-to-aim = a bone is aimed toward its first child, and this has none; use "rot"
model-no-frame = that clip has no such frame; use { $name }_0 to { $name }_{ $last }
model-other-kind = only the kind "{ $name }" uses it; take it out, or change the kind
model-coat-needs-texture = a coat needs a model with a texture; for flat colours use "colors"
# Stands for $wanted in read-missing.
model-add-coat = the coat's picture, such as "coat.png"
model-coat-size = it is { $width } x { $height } px; make it { $side } x { $side }, laid out like the cat's
# Stands for $wanted in read-missing.
model-add-ramp = ["#dark", "#light"], the ends of its ramp
model-ramp-ends = a ramp has two ends; give the dark colour and then the light one
model-reserved-action = every animal has its own use for "{ $name }"; rename the action and its clip
model-action-no-clip = there is no clip "{ $name }", so it is never chosen; { $remedy }
model-action-no-pose = there is no clip "{ $pose }" for its pose, so it is never chosen; add one
model-not-animated = it has no animation; export it with an idle and a walk

## Where a 3D model comes from

# Stands for $wanted in read-missing.
model-add-src = the glTF, such as "model.glb"
model-no-place = it says nowhere to look; give it a "path", or a "url" and a "hash"
model-vain-hash = only a "url" is checked against it; take it out
model-is-blend = Blender must convert it; write {"{"}"path": "{ $typed }", "blend": "{ $typed }"{"}"}
model-needs-hash = an address needs its hash too; write {"{"}"url": …, "hash": "sha256-…"{"}"}
model-cannot-cache = cannot keep it in { $place } ({ $error }); check that folder
model-only-one-file = only one file is at hand; use a .glb, which holds everything
# Stands for $wanted in read-missing.
model-add-hash = the file's hash, or "" to have `perch install` tell it
model-bad-hash = this is no SHA-256 hash; write "" to have `perch install` tell the right one
model-other-hash = { $name } is not used, since its hash is { $hash }; to use it, write "src": "{ $name }"
model-not-downloaded = it has not been downloaded; run `perch install` on { $folder }, or put the file in that folder
model-wrong-download = what was downloaded has the hash { $hash }, so it was not kept; if you trust it, write that here
model-bad-address = only https:// and http:// addresses are fetched; for a file, use "path"
model-cannot-download = it cannot be downloaded ({ $cause }); try again, or fetch it yourself into the model's folder
model-download-too-large = it is over the limit of { $limit } MiB; use a smaller model
model-nothing-unzipped = nothing in the zip matches "{ $glob }"; correct "unzip"
model-no-gltf-unzipped = no .glb or .gltf is among the unpacked files; correct "unzip", or add "blend"
model-no-blend-unzipped = no such .blend is among the unpacked files; { $remedy }
model-blender-output = what Blender wrote: { $error }
model-blender-not-allowed = Blender must convert this model, which runs the pack's code on your computer; if you trust it, use `perch install --run-blender`
model-blender-cannot-unpack = cannot unpack it for Blender ({ $error }); check the temporary folder
model-blender-missing = Blender is not installed; install it, so that `blender` is on the PATH
model-blender-cannot-run = Blender could not convert it ({ $error }); check the script
model-blender-stopped = it was stopped after { $count } minutes
model-script-wrote-nothing = the Blender script wrote no glTF; it must export to the path after "--"
model-script-wrote-nothing-saying = the Blender script wrote no glTF ({ $said }); it must export to the path after "--"
model-script-failed = the Blender script failed; it must export to the path after "--"
model-script-failed-saying = the Blender script failed ({ $said }); it must export to the path after "--"

### What is wrong with a pack, by format. Each follows the name of a file and a field.
### A message with "-add-" in its id completes "it is missing; add …".
### Names of fields and files, and examples of what to type, stay as they are.

## Perch's own format

perch-add-state-name = its name
perch-add-posture = a posture
perch-no-turns = there are none; add one, such as [(say: "Hello")]
perch-idle-action = it does nothing; give it one of: { $choices }
# $least is in seconds.
perch-span-order = put the shorter time first, and let the longer be { $least } or more
perch-not-a-pair = it takes two numbers; write them like (24, 39)
perch-too-many-entries = there are more than the limit of { $limit }; take some out
perch-no-frames = there are no frames; name some, such as "walk*.png"
perch-empty-row = nothing is drawn there; choose a row that has frames
perch-add-corner = a corner, such as (-10, -40)
perch-add-click-state = the state that a click starts
perch-condition-form = a condition says one thing; give it one of: { $choices }
perch-add-prop-state = the prop's state
perch-model-size = { $path }: it is not between 1 cm and 50 m across; export it in metres
perch-not-in-room = a room cannot have this; take out this or the room block
perch-not-in-toy = a toy cannot have this; take out this or the toy block
# The last word, "poses", is a field, and stays English.
perch-no-pose-to-lend = there is no pose to lend; list one under poses
perch-member-limit = a scene has 1 to { $limit } members; add or remove some
perch-member-id-taken = another member has the id "{ $id }"; rename one of them
perch-too-many-variants = it is over the limit of { $limit }; remove some
perch-belongs-in-rig = a pet with a rig takes this from its rig; move it there, or take it out
perch-no-art = there is no art; add some, such as clips: {"{"}"idle": "idle*.png"{"}"}
perch-add-picture = its picture
perch-rights-need-private = a pet with rights is for personal use; add private: true
perch-no-prompt-texts = there are none; add one, such as {"{"}"en": "Draw it waving"{"}"}
perch-add-prompt-name = what the prompt is called
perch-too-many-frames = the pack is past the limit of 200,000 frames in all; remove some
perch-no-picture-near = no picture is "{ $typed }"; add it, or did you mean "{ $near }"?
perch-no-picture = no picture is "{ $typed }"; add it, or correct the name
perch-add-cell = the size of one frame, such as cell: (32, 32)
perch-cells-misfit = the sheet is { $x } x { $y } px, which these cells do not fill; correct them
perch-route-goes-nowhere = it goes nowhere; give it one of: { $choices }
perch-add-beat = the seconds of one swing
perch-no-legs = there are none; add one, such as (by: (100, 0), seconds: 1)
perch-add-seconds = how long it takes
perch-given-twice = it is given twice, and only this one counts; take one out
perch-later-format = this Perch reads format { $format }; update Perch to run this pack
perch-add-weight = a weight such as 1
perch-add-beats = how long the part may last
perch-add-clip = the clip to show
perch-add-seeks = what the other offers
perch-add-fate-pack = the pack that it becomes
perch-unknown-topic = this topic is unknown, so it is never said; { $remedy }
# The braces around the name are shown.
perch-unknown-placeholder = {"{"}{ $name }{"}"} is no placeholder, so the line is never said; { $remedy }
perch-cannot-copy-picture = a picture cannot be copied: { $error }
perch-add-room-size = its width and depth in metres, such as size: (5, 5)
perch-add-walls = a glTF of the floor and the walls
perch-piece-limit = a room has 1 to { $limit } pieces; add or remove some
perch-piece-id-taken = another piece has the id "{ $id }"; rename one of them
perch-too-many-blocks = the pieces have more than the limit of { $limit } blocks in all; join some
perch-add-model = a glTF, such as model: "sofa.glb"
perch-model-limit = give one model, or up to 8 for a piece that serves food or sleep
perch-add-spot = its x and z in metres, such as at: (1, -2)
perch-outside-room = this is outside the room, whose middle is (0, 0); move it, or raise the room's size
perch-furniture-askew = furniture stands square to the walls; use 0, 90, 180 or 270
perch-add-block-corner = a corner in metres, such as (0.5, 0.4, 0.3)
perch-flat-block = the block is flat; give the corner that is opposite "from"
perch-unknown-name = { $kind ->
    [cue] there is no cue "{ $typed }"; { $remedy }
    [clip] there is no clip "{ $typed }"; { $remedy }
    [picture-clip] there is no clip of pictures "{ $typed }"; { $remedy }
   *[state] there is no state "{ $typed }"; { $remedy }
}

## A new pet from drawings

starter-cell-for-folder = --cell is for a sprite sheet, and { $path } is a folder; leave it out
starter-cells-misfit = { $path } is { $width } x { $height } px, which cells of { $cell_width } x { $cell_height } do not fill; correct --cell
starter-blank-picture = nothing is drawn in { $path }; choose another picture
starter-no-pictures = { $place } holds no pictures; name a folder of PNG, GIF or WebP frames
starter-all-left-out = every drawing is left out; give one a role
starter-unusable = cannot use the drawings: { $cause }
# Names a row of a sprite sheet.
starter-row = row { $row }

## Cast files

cast-usage-sheet = it takes a sheet's name and any more poses: human('ada', {"{"} sit: ['ada/sit'] {"}"})
cast-usage-cells = it takes a sheet's name, a row, and the first and last columns: cells('ada', 2, 1, 6)
cast-usage-mouths = it takes a folder and a row for each pose: mouths('talk', {"{"} idle: 'profile' {"}"})
cast-no-condition = this is no condition, so it never holds; { $remedy }
# $first is the name of a field.
cast-one-comparison = only { $first } counts here; for a range, put two in `all`
cast-not-a-pair = it takes two texts, such as { $example }
cast-too-many-pieces = it is over the limit of { $limit } pieces; split it up
cast-add-rect = its zone, such as rect: [280, 300, 80, 100]
cast-bad-rect = it takes [x, y, width, height], with sides from 1 to 2048
cast-add-image = an image, or states such as states: {"{"} shut: 'box/r1c1', open: 'box/r1c2' {"}"}
cast-too-many-states = it is over the limit of { $limit } states; remove some
cast-no-prop-state = the prop has no such state; { $remedy }
cast-no-character = no character with a body is "{ $wanted }"; { $remedy }
# $rest is the name of the pose that is shown instead.
cast-no-pose = { $name } has no such pose, so { $rest } shows; { $remedy }
cast-declares-nothing = it declares nothing; add characters: {"{"} ada: {"{"} name, color, sprites {"}"} {"}"}, or props
cast-too-many-characters = it is past the limit of { $limit } characters; split the file up
cast-character-id-taken = it is left out, as another character has the id "{ $id }"; rename one
cast-add-name = what it is called, such as name: 'Ada'
cast-add-colour = its bubble's colour, such as color: '#f0c040'
cast-add-sprites = its poses, such as sprites: human('ada'), or offscreen: true
# $rest is the name of a pose. "walk" is typed, and stays English.
cast-no-walk = there is no walk pose, so { $rest } shows in its place; add one
cast-no-piece = there is no such prop, hotspot or actor; { $remedy }
cast-second-object = a click has no second object, so this rule is never followed
cast-add-piece = the piece that it is for
cast-command-skipped = this command is skipped; Perch follows { $commands }
cast-no-rest-image = it has no image to stand in; add one, such as idle: ['ada/r3c3']
# "idle" is typed, and stays English.
cast-no-idle = there is no idle pose, so { $name } shows in its place; add one
cast-walk-mouths = a walk has no mouths, so these are never shown; remove them
cast-add-open-mouths = the open mouths, such as ['talk/t2']
cast-add-closed-mouth = the image with the mouth shut
cast-too-many-poses = it is over the limit of { $limit } poses; remove some
# $wanted is one of the cast-wanted messages.
cast-ends-early = the file ends where { $wanted } should be; add what is missing
cast-endless-comment = this comment never ends; close it with */
cast-too-many-calls = a file may make { $limit } calls; split it up
cast-wanted-object = an object in {"{"} {"}"}
cast-wanted-member = a `key: value`
cast-endless-text = this text never ends; close it with the same quote
cast-wanted-plain-text = plain text
cast-no-image = there is no such image; add art/{ $id }.png
cast-no-image-or-cell = there is no such image; add art/{ $id }.png, or that cell of art/{ $sheet }.png
# $wanted is one of the cast-wanted messages.
cast-unexpected = `{ $found }` stands where { $wanted } should; only plain values and calls of human(), cat(), cells() and mouths() are read, so write the result in place of any other code
cast-wanted-equals = an equals sign
cast-wanted-type-end = the end of the type
cast-wanted-number = a number
cast-wanted-value = a value
# $close is a closing bracket.
cast-wanted-comma = a comma or { $close }

## Desk Pals

pals-add-animations = at least one, such as "walk"
pals-no-animations = there are none; add at least one, such as "walk"
pals-add-frames = a list of PNG file names
pals-no-frames = the list is empty; name at least one PNG file
# $excess is a number of frames.
pals-too-many-frames = they list { $frame_count } frames, over the limit of { $limit } in total; remove { $excess }
pals-not-plain-png = "{ $name }" is not a plain .png file name; put the PNG beside pal.json, in no subfolder
pals-wrong-size = the image is { $width } x { $height } px but sprite.width and sprite.height say { $wanted_width } x { $wanted_height }; resize it, or correct them
pals-wrong-version = only version 1 of this format exists; write "format": 1
pals-add-id = an id such as "my-pet"
pals-add-name = the pet's name
pals-blank-name = it is blank; write the pet's name
pals-add-states = at least one, with "move": true
pals-too-many-states = there are over { $limit }, which is the limit; remove some
pals-no-state-moves = no state moves; add "move": true to at least one
pals-reserved-name = the name "{ $name }" is reserved for the engine; rename the state
pals-not-lowercase = state names are lowercase; rename it "{ $name }"
pals-add-animation-name = the name of one of your animations
pals-no-animation = there is no animation "{ $clip }"; { $remedy }
pals-no-state = there is no state "{ $name }"; { $remedy }
pals-no-weights = no state here has a weight above 0, so any may follow; give one a weight
pals-missing-file = the file "{ $name }" is missing; add it beside pal.json
pals-missing-file-near = the file "{ $name }" is missing; add it, or did you mean "{ $near }"?
pals-bad-id = an id is 1 to { $limit } lowercase letters, digits and dashes; try "{ $mended }"
pals-add-width = the width of every frame, in pixels
pals-add-height = the height of every frame, in pixels

## Codex pets

codex-rows-ignored = animations that name a row are ignored, and the standard rows play; list their cells in "frames"
codex-add-cells = a list of cell numbers, such as [0, 1, 2]
codex-empty-cells = none of these cells has art, so the animation is left out; name others
codex-empty-first-row = the sheet's first row is empty; draw the idle frames there
codex-add-number = a whole number
codex-cells-misfit = it must tile the sheet of { $width } x { $height } px exactly, in up to { $limit } cells; correct it
codex-wrong-size = the sheet is { $width } x { $height } px; make it 1536 x 1872 or 1536 x 2288, or in those proportions, or describe it in "frame"
codex-wrong-version = the sheet has { $count } rows, and is read so; correct the number

## Jacky skins

jacky-no-idle-folder = it names no folder for "idle"; add "idle": "Idle"
jacky-missing-folder = this animation is missing; add it, with at least { $least } PNG frames
jacky-missing-flat = this animation is missing; add { $place }_0.png and at least { $more } more, or for a skin with folders, remove "type": "flat"
jacky-unused-folder = this folder is not used; did you mean "{ $folder }"?
jacky-unknown-animation = Jacky has no animation "{ $name }", so it is ignored; { $remedy }
jacky-frame-skipped = this frame is skipped: { $error }
jacky-add-avatar = the avatar, with its animationData
jacky-add-rows = an entry for each row
jacky-too-few-cells = the sheet has only { $columns } x { $rows } cells, so frames are missing; export the two again together
jacky-no-idle-row = it has no row "idle" of at least { $least } frames; add one, or name another in state_map
jacky-small-sheet = { $typed } is smaller than one frame of { $width } x { $height } px; correct the avatar's width and height
jacky-outside-skin = it is ignored here; move it into the "skin" block
jacky-not-a-skin = this is a "{ $kind }" package, and only skins are pets; for a skin, write "skin"
jacky-unknown-type = skins of type "{ $kind }" are not supported; cut the art into PNG frames, with a folder for each animation such as Idle, and remove this field
jacky-too-few-frames = { $count ->
    [one] it has { $count } PNG frame and an animation needs at least { $least }; add { $more } more
   *[other] it has { $count } PNG frames and an animation needs at least { $least }; add { $more } more
}

## Shimeji

# Mascot is an XML name, and stays English.
shimeji-wrong-root = it is no Shimeji configuration; its root element must be Mascot
shimeji-circle = these actions refer to each other in a circle: { $circle }; use Loop="true" to repeat
shimeji-too-many-parts = the actions are past the limit of 20,000 parts, { $limit } deep; simplify them
shimeji-silent = { $typed } is silent: { $error }
# "sound" is the folder's name, and stays English.
shimeji-missing-sound = the file is missing; put it in the folder sound
shimeji-unplayable-sound = it cannot be played ({ $error }); export it again as a 16-bit WAV
shimeji-too-many-behaviours = it is past the limit of 1,000 behaviours; remove some
shimeji-behaviour-twice = there is already a behaviour "{ $name }", so this one is ignored; rename it
# $classes lists kinds of action by their names in the file.
shimeji-behaviours-skipped = Perch never moves your windows, and does not do { $classes }, so these behaviours are skipped: { $skipped }
# $element is the name of an XML element.
shimeji-stray-element = this { $element } does not belong here, and is ignored; remove it
shimeji-no-images = none of the images that it names is in this folder ({ $missing }); add them
# Pose and Image are XML names, and stay English.
shimeji-no-pose = it has no Pose with an Image; add one
shimeji-unreadable-info = it cannot be read, so there are no credits; mend or remove it
shimeji-script-left-out = "{ $script }" is left out: { $error }
shimeji-parameter-circle = its parameters are defined by each other; give one a number
shimeji-no-action = there is no action "{ $name }", so what needs it is left out; add it
shimeji-no-action-near = there is no action "{ $name }", so what needs it is left out; did you mean "{ $near }"?
# $lacking is the name of a file.
shimeji-lone-file = it is ignored, and the standard behaviours are used; add { $lacking } beside it
shimeji-sounds-left-out = { $count ->
    [one] it does without { $count } sound past the limit of 32 MiB in all; shorten them
   *[other] it does without { $count } sounds past the limit of 32 MiB in all; shorten them
}
shimeji-missing-images = { $count ->
    [one] the pet does without { $count } image that this folder lacks; add { $missing }
   *[other] the pet does without { $count } images that this folder lacks; add { $missing }
}

## eSheep

esheep-too-many-animations = it is past the limit of 1,000 animations; remove some
esheep-no-id = this animation has no id of its own, and is left out; give it one
esheep-no-animations = it has no animation with a frame; add one under <animations>
esheep-bad-frame = this frame is left out; use a tile's number from 0 to { $last }
esheep-no-frames = this animation has no frame, and is left out; add one to its <sequence>
esheep-silent = this sound is silent ({ $error }); encode it again as MP3
esheep-sounds-too-large = this sound is past the limit of 32 MiB in all, and is silent; shorten them
esheep-no-picture = it has no picture; add <image> with <tilesx>, <tilesy> and <png>
esheep-not-base64 = <png> is not base64 ({ $error }); encode the sheet again
# $key is the name of an XML element.
esheep-bad-tiles = <{ $key }> must be a number of tiles from 1 to { $most }; correct it
esheep-no-sound = it has no sound
esheep-unknown-name = "{ $name }" is unknown; { $remedy }
esheep-taken-as-zero = "{ $expression }" is taken as 0: { $error }
esheep-no-animation = there is no animation { $id }, so this is left out; name another's id
esheep-unknown-place = this place is unknown, so the entry is left out; { $remedy }

## DyberPet

dyberpet-add-default = the act that shows it standing, such as "default"
dyberpet-add-acts = a list of acts
dyberpet-no-act = act_conf.json has no act "{ $name }"; { $remedy }
dyberpet-add-images = the name that its pictures start with
dyberpet-no-pictures = there are no such pictures; add { $folder }/{ $prefix }_0.png

## Aseprite

aseprite-damaged = it is damaged, or is no Aseprite file; save it again from Aseprite
aseprite-tilemap = it has a tilemap layer; convert that to an ordinary layer, or export a sprite sheet with its JSON
aseprite-add-frames = the frames, by exporting the sheet again with its JSON
aseprite-add-pixels = a number of pixels
aseprite-outside-sheet = it lies outside the sheet of { $width } x { $height } px; export the two again together
aseprite-frames-and-tags = it needs a frame, and at most { $limit } tags; correct that in Aseprite
aseprite-bad-tag = this tag has frames that the sprite lacks, and is left out; correct it in Aseprite
aseprite-add-frame-number = a frame's number

## Workshop packages

workshop-six-panels = this looks like a sheet of six frames, which is shown whole; save each as a PNG of its own, or use a GIF
workshop-empty-prompt = it has no text, so it is left out; add one under "en" or another language
workshop-no-art = no pose has any art; add "idle": {"{"}"animation_paths": ["assets/idle_01.png"]{"}"}
workshop-nameless-pose = it has no name of its own, so it is left out; rename it
workshop-no-idle = it has no art or is disabled, so the pet rests in "{ $key }"; give it animation_paths
workshop-movement-ignored = the "{ $key }" pose moves as the pet does, so this is ignored; give it to a pose of another name
workshop-no-frames = there are none, so a pet keeps its own look in this pose; list its frames
workshop-movement-off = it is missing, so the pet does not move; add "enabled": true
workshop-no-steps = a sequence with no steps does not move; add one such as {"{"}"dx": 100{"}"}
workshop-gravity-on = it is on, so this move into the air may turn into a fall; add "gravity": false
workshop-violent-shake = a shake of { $across } px looks like teleporting; use 4 to 16
workshop-too-far = { $across } px is too far for most screens, and the pet stops short at the edge; use under { $limit }
workshop-add-config = the pet's "pet_config.json"
workshop-blank-config = it is blank; name the pet's "pet_config.json"
workshop-changed = { $path } changed while it was read; try again
workshop-cannot-draw = cannot draw { $name }: { $error }
# Only "or" is translated.
workshop-add-type = "type": "pose", "pet" or "care"

## Text from the built-in packs. Each id is made of the first seven words of the English.

# Pets. Give each a name that suits the language; Marmalade to Domino are cats, Biscuit and Crumpet dogs, and Pip a frog.
pack-cat = Cat
pack-sheep = Sheep
pack-marmalade = Marmalade
pack-patches = Patches
pack-cocoa = Cocoa
pack-frost = Frost
pack-smoke = Smoke
pack-domino = Domino
pack-biscuit = Biscuit
pack-crumpet = Crumpet
pack-pip = Pip
pack-prince-pip = Prince Pip
pack-a-ginger-tabby-who-supervises-your-work = A ginger tabby who supervises your work and is not at all fond of you.
pack-a-woolly-minded-philosopher-who-suspects-that = A woolly-minded philosopher who suspects that most things are grass.
pack-a-frog-with-plenty-to-say-he = A frog with plenty to say. He denies being a prince.

# Groups in the menu of 3D models.
pack-animals = animals
pack-coats = coats

# Toys.
pack-ball = Ball
pack-a-rubber-ball-throw-it-and-a = A rubber ball. Throw it, and a pet brings it back.
pack-box = Box
pack-a-cardboard-box-to-be-pushed-stacked = A cardboard box, to be pushed, stacked and sat in.
pack-feather = Feather
pack-a-feather-that-dangles-from-the-pointer = A feather that dangles from the pointer, to be stalked and pounced on.
pack-yarn = Yarn
pack-a-ball-of-yarn-to-be-batted = A ball of yarn, to be batted about.

# The room and its furniture, with the states of the bowl and the bed.
pack-den = Den
pack-a-living-room-with-a-sofa-a = A living room with a sofa, a cat tree and a sunny windowsill.
pack-bowl-and-bed = Bowl and bed
pack-click-the-bowl-to-serve-a-meal = Click the bowl to serve a meal, and the bed to call a pet to it.
pack-bowl = Bowl
pack-bowl-empty = Bowl empty
pack-bowl-half = Bowl half
pack-bowl-full = Bowl full
pack-cat-tree = Cat tree
pack-sofa = Sofa
pack-windowsill = Windowsill
pack-table = Table
pack-bed = Bed
pack-armchair = Armchair
pack-lamp = Lamp
pack-bookcase = Bookcase
pack-plant = Plant
pack-made = Made
pack-rumpled = Rumpled
pack-empty = Empty
pack-half = Half
pack-full = Full

# Poses, as a menu offers them.
pack-walk = Walk
pack-idle = Idle
pack-sit = Sit
pack-sleep = Sleep
pack-groom = Groom
pack-stretch = Stretch
pack-happy = Happy
pack-climb-screen = Climb screen
pack-climb-window = Climb window
pack-graze = Graze
pack-puff = Puff
pack-front = Front
pack-back = Back
pack-talk = Talk
pack-point = Point
pack-use = Use
pack-seated = Seated
pack-wave = Wave
pack-stand = Stand
pack-lie = Lie
pack-shake = Shake
pack-purr = Purr
pack-sitpurr = Sitpurr
pack-liepurr = Liepurr
pack-sniff = Sniff
pack-bow = Bow

# The shop: each item has a name, a description, and what any pet may say on getting it.
pack-the-pantry = The Pantry
pack-perch-s-own-food-gifts-and-odd = Perch's own food, gifts and odd jobs.
pack-kibble = Kibble
pack-plain-cheap-and-always-there = Plain, cheap and always there.
pack-crunch-crunch = Crunch, crunch.
pack-that-fills-a-gap = That fills a gap.
pack-fish-biscuit = Fish biscuit
pack-a-small-treat-between-meals = A small treat between meals.
pack-is-there-another = Is there another?
pack-crumbs-everywhere-worth-it = Crumbs everywhere. Worth it.
pack-apple = Apple
pack-crisp-and-good-for-a-pet = Crisp, and good for a pet.
pack-juicy = Juicy!
pack-i-will-hide-the-core-somewhere = I will hide the core somewhere.
pack-sardine = Sardine
pack-gone-in-one-bite = Gone in one bite.
pack-fish-for-me = Fish! For me?
pack-you-always-know-what-i-like = You always know what I like.
pack-stew = Stew
pack-a-whole-warm-dinner = A whole warm dinner.
pack-warm-all-the-way-down = Warm all the way down.
pack-nobody-makes-it-like-you-do = Nobody makes it like you do.
pack-berry-cake = Berry cake
pack-for-a-day-worth-marking = For a day worth marking.
pack-is-it-my-birthday = Is it my birthday?
pack-i-saved-you-the-berry-nearly = I saved you the berry. Nearly.
pack-ball-of-yarn = Ball of yarn
pack-it-will-be-everywhere-by-evening = It will be everywhere by evening.
pack-it-moved-i-saw-it-move = It moved! I saw it move!
pack-feather-wand = Feather wand
pack-impossible-to-ignore = Impossible to ignore.
pack-got-it-no-got-it = Got it! No. Got it!
pack-again-with-you-it-never-gets-old = Again! With you it never gets old.
pack-soft-brush = Soft brush
pack-a-good-long-brushing = A good long brushing.
pack-a-little-to-the-left-please = A little to the left, please.
pack-i-could-stay-like-this-all-day = I could stay like this all day.
pack-blanket = Blanket
pack-just-the-size-for-one-pet = Just the size for one pet.
pack-mine-now = Mine now.
pack-it-smells-of-you = It smells of you.
pack-seashell = Seashell
pack-the-sea-is-still-in-it = The sea is still in it.
pack-i-can-hear-the-sea = I can hear the sea!
pack-star-in-a-jar = Star in a jar
pack-it-hums-a-little-at-night = It hums a little at night.
pack-you-caught-a-star-for-me = You caught a star. For me.

# Jobs, in the same way.
pack-cursor-chaser = Cursor chaser
pack-someone-has-to-keep-an-eye-on = Someone has to keep an eye on it.
pack-the-cursor-is-accounted-for = The cursor is accounted for.
pack-icon-duster = Icon duster
pack-every-corner-of-every-icon = Every corner of every icon.
pack-not-a-speck-left-achoo = Not a speck left. Achoo!
pack-window-washer = Window washer
pack-all-of-them-even-the-minimised = All of them, even the minimised.
pack-you-can-see-right-through-them-now = You can see right through them now.
pack-keyboard-warmer = Keyboard warmer
pack-mostly-lying-down = Mostly lying down.
pack-your-keys-are-toasty = Your keys are toasty.
pack-bug-hunter = Bug hunter
pack-demanding-and-well-paid = Demanding, and well paid.
pack-caught-three-released-one = Caught three. Released one.
pack-night-watch = Night watch
pack-a-long-quiet-shift = A long, quiet shift.
pack-nothing-to-report-and-i-reported-it = Nothing to report, and I reported it.

# What any pet may say as its day goes.
pack-is-there-anything-to-eat = Is there anything to eat?
pack-my-tummy-feels-very-empty = My tummy feels very empty.
pack-a-snack-would-be-nice = A snack would be nice.
pack-that-rumble-was-me = That rumble was me.
pack-i-keep-thinking-about-stew = I keep thinking about stew.
pack-i-have-room-for-a-meal-lots = I have room for a meal. Lots of room.
pack-even-plain-kibble-sounds-like-a-feast = Even plain kibble sounds like a feast.
pack-i-am-running-on-crumbs = I am running on crumbs.
pack-i-could-do-with-a-pat = I could do with a pat.
pack-it-is-a-grey-sort-of-day = It is a grey sort of day.
pack-i-am-not-quite-myself = I am not quite myself.
pack-my-bounce-has-gone-missing = My bounce has gone missing.
pack-a-little-company-would-help = A little company would help.
pack-everything-feels-a-bit-uphill = Everything feels a bit uphill.
pack-i-have-a-small-cloud-over-me = I have a small cloud over me.
pack-just-a-sigh-it-had-to-go = Just a sigh. It had to go somewhere.
pack-there-you-are = There you are!
pack-i-kept-your-place-for-you = I kept your place for you.
pack-oh-good-it-is-you = Oh good, it is you.
pack-together-again-that-is-better = Together again. That is better.
pack-i-was-hoping-you-would-come = I was hoping you would come.
pack-hello-i-saved-up-some-gladness = Hello! I saved up some gladness.
pack-the-desktop-is-not-the-same-without = The desktop is not the same without you.
pack-my-favourite-face = My favourite face!
pack-look-what-i-found-under-a-window = Look what I found under a window!
pack-coins-they-were-behind-an-icon = Coins! They were behind an icon.
pack-something-shiny-and-it-is-for-us = Something shiny, and it is for us.
pack-the-corner-of-the-screen-had-change = The corner of the screen had change in it.
pack-finders-keepers-well-finders-sharers = Finders keepers. Well, finders sharers.
pack-a-good-mood-and-loose-change-what = A good mood and loose change. What luck!
pack-i-shook-a-folder-and-these-fell = I shook a folder and these fell out.
pack-five-coins-only-slightly-dusty = Five coins, only slightly dusty.
pack-that-gave-me-an-appetite = That gave me an appetite.
pack-job-done-is-there-a-meal-in = Job done. Is there a meal in it?
pack-earning-is-hungry-business = Earning is hungry business.
pack-i-thought-about-food-for-the-whole = I thought about food for the whole last bit.
pack-wages-are-nice-but-i-cannot-chew = Wages are nice, but I cannot chew them.
pack-all-that-effort-has-left-a-gap = All that effort has left a gap.
pack-clocking-off-and-ready-for-a-bite = Clocking off, and ready for a bite.
pack-i-believe-i-have-earned-a-snack = I believe I have earned a snack.
pack-i-could-not-eat-another-bite = I could not eat another bite.
pack-full-to-the-brim = Full to the brim.
pack-there-is-no-room-left-even-for = There is no room left, even for cake.
pack-i-feel-pleasantly-round = I feel pleasantly round.
pack-my-tummy-is-closed-until-further-notice = My tummy is closed until further notice.
pack-so-this-is-what-plenty-feels-like = So this is what plenty feels like.
pack-not-one-crumb-more-would-fit = Not one crumb more would fit.
pack-i-may-have-to-be-rolled-from = I may have to be rolled from here.
pack-life-is-good-up-here = Life is good up here.
pack-no-complaints-at-all = No complaints at all.
pack-fed-and-happy-that-is-the-whole = Fed and happy. That is the whole list.
pack-i-would-not-change-a-pixel = I would not change a pixel.
pack-i-feel-like-humming = I feel like humming.
pack-if-i-had-a-diary-this-would = If I had a diary, this would get a star.
pack-everything-is-just-the-right-size = Everything is just the right size.
pack-i-tried-to-think-of-a-worry = I tried to think of a worry and could not.
pack-you-are-my-favourite-person = You are my favourite person.
pack-i-like-it-when-you-are-here = I like it when you are here.
pack-of-all-the-desktops-i-am-glad = Of all the desktops, I am glad it was yours.
pack-we-make-a-good-pair-you-and = We make a good pair, you and I.
pack-i-would-pick-you-every-time = I would pick you every time.
pack-you-take-such-good-care-of-me = You take such good care of me.
pack-i-am-on-your-side-whatever-it = I am on your side, whatever it is.
pack-nothing-needed-i-am-just-fond-of = Nothing needed. I am just fond of you.
pack-not-hungry-yet-just-thinking-about-it = Not hungry yet. Just thinking about it.
pack-i-could-eat-i-could-also-wait = I could eat. I could also wait.
pack-i-wonder-what-the-next-meal-will = I wonder what the next meal will be.
pack-there-is-a-biscuit-sized-space-opening = There is a biscuit-sized space opening up.
pack-no-hurry-but-i-do-remember-where = No hurry, but I do remember where the shop is.
pack-apple-or-stew-purely-as-a-question = Apple or stew? Purely as a question.
pack-my-tummy-has-cleared-its-throat = My tummy has cleared its throat.
pack-i-am-planning-my-next-snack-in = I am planning my next snack in some detail.


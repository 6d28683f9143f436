---@meta alula.ui

---Menus and panels that work with a mouse, keys or a pad alone. Declare them anew in each `draw`;
---each widget gives back its value. To change the simulation from one, use `game.send`.
local ui = {}

---For `game.define("theme", ...)`. Every panel takes the last one defined. Colours are "#rrggbb" or "#rrggbbaa".
---@class alula.Theme
---@field panel? string the background
---@field edge? string its outline; none
---@field shade? string laid over the game behind a modal panel
---@field well? string behind a slider or a field
---@field focus? string behind the row that has the focus
---@field on_focus? string that row's text; `text`
---@field text? string
---@field dim? string
---@field accent? string values, and the chosen tab
---@field on_accent? string that tab's text
---@field font? alula.Font Inter
---@field title_font? alula.Font `font`
---@field spacing? number between letters, as a multiple of their size; 0
---@field radius? number of a panel's corners; 10
---@field row_radius? number 6
---@field marker? "bar"|"diamond"|"none" beside the row that has the focus; "bar"
---@field align? "left"|"center" of titles and plain buttons; "left"
---@field padding? number 14
---@field row_height? number as a multiple of the text's size; 1.9
---@field gap? number between rows; 2

---@class alula.PanelOptions
---@field id string keeps its focus and scroll from one frame to the next
---@field title? string
---@field x? number in HUD units; by default it is centred
---@field y? number
---@field width? number default 380
---@field max_height? number beyond which it scrolls; default 688
---@field size? number of its text, which the player's text size multiplies, as it does `width`; default 17
---@field shade? boolean whether a modal one dims the game; default true
---@field focus? integer the row that has the focus when it opens, counting those that can; default 1
---@field modal? boolean takes all input; otherwise it takes only what it uses

---The last panel of a frame is on top, and gets the input.
---@param options alula.PanelOptions
---@param body function declares its rows
---@return boolean dismissed by Escape or the pad's B
---@return integer focus pass it as `focus` to come back to the same row
function ui.panel(options, body) end

---@param text string it wraps
---@param options? {dim: boolean?, bold: boolean?, color: alula.Color?, value: string?} `value` goes at the right
function ui.label(text, options) end

---@param label string
---@param options? {value: string?} `value` goes at the right
---@return boolean pressed
---@return boolean focused
function ui.button(label, options) end

---@param label string
---@param value boolean
---@return boolean value
---@return boolean changed
function ui.toggle(label, value) end

---@param label string
---@param value string
---@param choices string[]
---@return string value
---@return boolean changed
function ui.choice(label, value, choices) end

---Tab, Page Up and Down, and the pad's shoulder buttons change it from any row.
---@param labels string[]
---@param current string
---@return string current
function ui.tabs(labels, current) end

---@class alula.SliderOptions
---@field min number
---@field max number
---@field step? number by default it moves in proportion to its value, to three figures
---@field unit? string
---@field text? string shown in place of the value
---@field marked? boolean as changed

---@param label string
---@param value number
---@param options alula.SliderOptions
---@return number value
---@return boolean changed
function ui.slider(label, value, options) end

---Up and down step back through `history`. `focus` moves the focus here.
---@param text string
---@param options? {hint: string?, history: string[]?, focus: boolean?}
---@return string text
---@return boolean entered
function ui.field(text, options) end

---Each series is a list of evenly spaced values. `from` and `to` label the ends.
---@param options {series: number[][], title: string?, from: string?, to: string?, height: number?}
function ui.plot(options) end

return ui

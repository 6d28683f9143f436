-- Every public name of this release. Lists are separated by spaces, and NAME=A|B gives the choices
-- of an option. The specs beside this file say how each is tried.
return {
  -- Lua's own libraries.
  libraries = {
    bit = "arshift band bnot bor bswap bxor lshift rol ror rshift tobit tohex",
    coroutine = "create isyieldable resume running status wrap yield",
    math = [[abs acos asin atan atan2 ceil cos cosh deg exp floor fmod frexp huge ldexp log
      log10 max min modf pi pow rad random randomseed sin sinh sqrt tan tanh]],
    string = "byte char find format gmatch gsub len lower match rep reverse sub upper",
    table = "concat getn insert maxn move new remove sort",
  },
  -- By module.
  functions = {
    ["alula.audio"] = "load",
    ["alula.camera"] = "rig",
    ["alula.flight"] = "body hover orbit cruise glide walk custom",
    ["alula.flock"] = "new",
    ["alula.game"] = [[on emit send after cancel state tunable setting tuned adjust adjusters
      define lookup names hook wrap try has hash save migrate set_player open quit]],
    ["alula.graphics"] = [[mesh primitive texture material camera project ray sky draw light
      ground_shadow sprite particles flock ribbon line size font text measure rectangle circle
      segment image]],
    ["alula.input"] = "value down pressed travel label rumble",
    ["alula.level"] = "describe start restart names title_of find all owner move",
    ["alula.model"] = "load",
    ["alula.path"] = "union difference intersection offset track",
    ["alula.physics"] = "world",
    ["alula.quat"] = "around angles",
    ["alula.test"] = "case start fly masher events reload snapshot equal near raises",
    ["alula.text"] = "get scale",
    ["alula.ui"] = "panel label button toggle choice tabs slider field plot",
    ["alula.vec3"] = "heading",
    ["emberwake:appearance"] = "look",
    ["emberwake:course"] = "next is_open reach since allows seconds is_timed finish",
    ["emberwake:layout"] = "route horizon",
    ["emberwake:player"] = "blow knock gather steer",
  },
  -- By class.
  methods = {
    Adjustment = "remove",
    Animator = "update layer bend weights joint draw",
    Body = "step set push track clone pose",
    Collider = "set remove bounds",
    Flock = "set motion add change remove step position count ids near scatter collect send recall",
    Material = "set",
    Mesh = "bounds",
    Mode = "set",
    Model = "bounds clips joints joint draw collider animator",
    Object = "move pose",
    Quat = "rotate inverse lerp",
    Rig = "set look recenter reset step view",
    Sound = "play loop stop",
    Track = "length at nearest",
    Vec3 = "dot cross length distance normalized lerp angles unpack",
    World = "add sweep nearest overlap colliders section tracks",
  },
  -- By module or class.
  fields = {
    Animator = "phase",
    Body = [[position velocity speed forward yaw pitch roll rotation radius turning grounded
      stalled flap_wait held_distance riding]],
    Collider = [[removed shape position rotation scale trigger surface size radius height depth
      outline]],
    FlightReport = [[hit collider point normal impact joined left stalled landed flapped entered
      exited]],
    Hit = "fraction point normal depth collider",
    Mesh = "triangles",
    Mode = "kind",
    Nearest = "distance point normal collider",
    Object = "id kind removed options parts state position rotation colliders collider",
    Quat = "x y z w",
    Riding = "collider point normal gap distance laps axis tilt",
    Rig = "position forward up yaw pitch fov",
    Sound = "duration",
    Texture = "width height",
    TrackLine = "closed",
    Tunable = "name value",
    Vec3 = "x y z",
    ["alula.game"] = "ticks time storage",
    ["alula.level"] = "name title time world place",
    ["alula.path"] = "point_limit grid",
    ["emberwake:player"] = "body rig mode target embers",
  },
  -- By the function that takes them.
  options = {
    ["Animator:draw"] = "position rotation scale color glow range material",
    ["Animator:layer"] = "weight rate fade_in fade_out",
    ["Animator:update"] = "state fade at rate",
    ["Body:set"] = "position radius yaw pitch roll speed velocity",
    ["Body:step"] = [[yaw pitch forward right up target flap brake jetstream thrust wind jump
      release]],
    ["Collider:set"] = [[shape=sphere|box|capsule|cylinder|prism|mesh|heightfield position
      rotation scale trigger surface=wall|slick|ground size radius height outline depth vertices
      indices heights columns spacing]],
    ["Flock:add"] = "position slot motion",
    ["Flock:change"] = "slot motion",
    ["Flock:motion"] = "jitter jitter_rate sway sway_speed sway_phase",
    ["Flock:scatter"] = "count speed wait",
    ["Flock:send"] = "to count",
    ["Flock:set"] = [[follow=lerp|snap|seek rate turn_rate carry formation
      noise_at=follower|slot noise_growth fade_in send_speed loose_drag seed]],
    ["Flock:step"] = "position rotation teleport",
    ["Material:set"] = [[color texture glow shine translucency sway blend=opaque|alpha|glow|add
      lit two_sided casts_shadow shader vertex_shader uniforms]],
    ["Model:animator"] = "clip at",
    ["Model:draw"] = "position rotation scale color glow range material",
    ["Object:move"] = "position rotation",
    ["Rig:set"] = [[view=free|chase|side aim=exact|shortcut shoulder boom height radius fov
      fov_gain fov_speed lag look_ahead pitch_follow tilt roll_follow side_yaw pitch_limit
      offset_yaw offset_pitch recenter_after lock_response blend_response max_turn_rate]],
    ["Rig:step"] = "anchor target velocity forward roll",
    ["Sound:loop"] = "volume pitch group=effects|music|ambience position range id fade",
    ["Sound:play"] = "volume pitch group=effects|music|ambience position range",
    ["World:add"] = [[shape=sphere|box|capsule|cylinder|prism|mesh|heightfield position rotation
      scale trigger surface=wall|slick|ground size radius height outline depth vertices indices
      heights columns spacing]],
    ["World:section"] = "origin normal radius tolerance",
    ["World:tracks"] = "origin normal radius clearance fillet",
    ["appearance.look"] = "model states flap wingtips tail scale yaw",
    ["audio.load"] = "placeholder",
    ["camera.rig"] = [[view=free|chase|side aim=exact|shortcut shoulder boom height radius fov
      fov_gain fov_speed lag look_ahead pitch_follow tilt roll_follow side_yaw pitch_limit
      offset_yaw offset_pitch recenter_after lock_response blend_response max_turn_rate]],
    ["flight.body"] = "position radius yaw pitch roll speed velocity",
    ["flight.cruise"] = [[turn_rate bank bank_response walls=deflect|stop|ride look_ahead margin
      swerve_bank recovery clearance fillet blend_time rejoin_time leave_input max_tilt
      level_within plane steer_response level_response max_pitch wind_response ceiling speed
      response]],
    ["flight.custom"] = [[turn_rate bank bank_response walls=deflect|stop|ride look_ahead margin
      swerve_bank recovery clearance fillet blend_time rejoin_time leave_input max_tilt
      level_within plane step face_response]],
    ["flight.glide"] = [[turn_rate bank bank_response walls=deflect|stop|ride look_ahead margin
      swerve_bank recovery clearance fillet blend_time rejoin_time leave_input max_tilt
      level_within plane steer_response level_response max_pitch wind_response ceiling mass
      max_speed drag curve max_acceleration overspeed_response sink flap_speed flap_time
      flap_lift flap_cooldown brake brake_speed stall_speed stall_pitch stall_rate stall_margin]],
    ["flight.hover"] = "turn_rate bank bank_response speed response climb_speed ceiling",
    ["flight.orbit"] = [[turn_rate bank bank_response speed response climb_speed ceiling
      min_distance max_distance max_elevation face_response follow_speed]],
    ["flight.walk"] = [[turn_rate bank bank_response speed response air_response recovery jump
      jump_grace gravity fall_speed max_slope step_height]],
    ["flock.new"] = [[follow=lerp|snap|seek rate turn_rate carry formation
      noise_at=follower|slot noise_growth fade_in send_speed loose_drag seed]],
    ["game.adjust"] = "set add times",
    ["game.define action"] = "keys mouse pad dead_zone",
    ["game.define emberwake:mode"] = "title fly view=chase|shoulder|walking|side",
    ["game.define kind"] = [[options required optional choices state build start tick draw enter
      leave hit]],
    ["game.define registry"] = "options required optional choices",
    ["game.setting"] = "min max step unit choices tab=game|controls|picture|sound",
    ["game.tunable"] = "min max choices unit about",
    ["graphics.camera"] = "position forward up fov",
    ["graphics.circle"] = "x y color bottom_color border blur angle radius sweep",
    ["graphics.draw"] = "position rotation scale color glow range material joints",
    ["graphics.flock"] = "alpha mesh size color colors glow material",
    ["graphics.ground_shadow"] = "position radius strength",
    ["graphics.image"] = "x y color bottom_color border blur angle width height radius region",
    ["graphics.light"] = "position radius color strength",
    ["graphics.line"] = "width color through_walls",
    ["graphics.material"] = [[color texture glow shine translucency sway
      blend=opaque|alpha|glow|add lit two_sided casts_shadow shader vertex_shader uniforms]],
    ["graphics.measure"] = [[x y size color align=left|center|right width line_height spacing
      bold shadow font]],
    ["graphics.mesh"] = "vertices indices colors normals uvs joints weights",
    ["graphics.particles"] = [[position size color glow stretch range material count seed life
      age spread velocity acceleration scatter end_size end_color endless mesh]],
    ["graphics.primitive"] = "shape=box|sphere|capsule|cylinder size radius height segments",
    ["graphics.rectangle"] = "x y color bottom_color border blur angle width height radius",
    ["graphics.ribbon"] = "width end_width color end_color glow softness fade blend=alpha|add",
    ["graphics.segment"] = "width color blur",
    ["graphics.sky"] = [[zenith middle horizon far_horizon sun light sun_color sun_strength
      shade haze stars exposure clouds cloud_height cloud_color cloud_shade]],
    ["graphics.sprite"] = "position size color glow stretch range material",
    ["graphics.text"] = [[x y size color align=left|center|right width line_height spacing bold
      shadow font]],
    ["graphics.texture"] = "pixelated",
    ["level.describe"] = "title",
    ["level.move"] = [[yaw pitch forward right up target flap brake jetstream thrust wind jump
      release]],
    ["level.place"] = "id position rotation yaw pitch roll on_enter on_leave on_hit",
    ["model.load"] = "placeholder",
    ["path.offset"] = "join=round|miter|bevel tolerance fillet miter_limit",
    ["test.case"] = "version storage",
    ["ui.button"] = "value",
    ["ui.field"] = "hint history focus",
    ["ui.label"] = "dim bold color value",
    ["ui.panel"] = "id title x y width max_height size shade modal",
    ["ui.plot"] = "series title from to height",
    ["ui.slider"] = "min max step unit text marked",
  },
  -- Emberwake's definitions, by registry.
  registries = {
    action = [[turn pitch aim_left aim_up flap brake hover cruise land lock use next recenter
      shoulder formation retry]],
    ["emberwake:mode"] = "glide cruise hover orbit side_on walk side_walk",
    formation = "v line comet ring cloud",
    motion = "none buzz buzz_x sway bob spiral",
  },
  -- Emberwake's kinds and their options. Those with a ! are required.
  kinds = {
    arch = "surface height seed thickness width",
    beacon = "cost delay lit size after hint",
    causeway = "through! seed width",
    cradle = "stone! scale hint",
    drift_stone = "height outline patience",
    embers = "bend count motion worth after radius reach to",
    ending = "lines!",
    gale = "eye radius speed before hint way_in",
    gate = "radius hint",
    great_tree = "surface height seed",
    hazard = "period radius seed to",
    island = "density radius seed clearing depth hills",
    jetstream = "to! radius speed thrust after before",
    medals = "bronze! gold! silver!",
    obstacle = "color surface height radius shape size",
    rampart = "through! height seed thickness",
    ring = "surface broken radius thickness",
    runestone = "height outline upright hint",
    secret = "",
    showcase = "follow motion swing label",
    side_on = "height length thickness",
    sign = "text! range",
    sky = [[becomes=dawn|dusk|ember|gold|jade|mist|night|rose
      palette=dawn|dusk|ember|gold|jade|mist|night|rose after changes]],
    spire = "surface height radius seed",
    start = "floor reach speed",
    target = "period radius to",
    timer = "limit",
    tower = "surface height radius ruined seed",
    trigger = "height radius shape size",
    wall = "surface height length ruin seed thickness",
    warden = "bystander great lead needs radius range rest strikes turn_rate hint",
    wind = "to! radius speed after before",
  },
  -- The rest of Emberwake.
  emberwake = {
    assets = [[art/gale.frag art/ghost.frag art/weathered.frag models/dragon.glb sounds/bolt.wav
      sounds/charge.wav sounds/chime.wav sounds/clang.wav sounds/dusk.ogg sounds/fall.ogg
      sounds/fanfare.ogg sounds/fire.ogg sounds/flap.wav sounds/flight.ogg sounds/gale.ogg
      sounds/gate.wav sounds/kindle.ogg sounds/knock.wav sounds/ride.wav sounds/sigh.ogg
      sounds/step.wav sounds/stone.wav sounds/strike.wav sounds/tick.wav sounds/wake.ogg
      sounds/warden.wav sounds/whoosh.wav sounds/wind.ogg
    ]],
    hooks = "appearance choose_mode glide_curve",
    levels = "broken_ring first_light last_beacon orchard pilgrims_road playground ramparts title",
    tunables = [[lock_range lock_cone lock_patience lock=toggle|hold landing_height
      take_off_lift take_off_speed sensitivity invert_pitch invert_look_y invert_look_x
      mouse_sensitivity look_rate mouse_response mouse_reach turn_rate ride_clearance
      ride_fillet recovery steer_response max_pitch bank bank_response swerve_time swerve_margin
      swerve_bank wind_response ride_blend ride_rejoin ride_leave_input ride_tilt
      ride_level_within ceiling flap_limit max_speed mass drag max_acceleration
      overspeed_response flap_speed flap_time flap_lift flap_cooldown brake brake_speed
      stall_speed stall_pitch glide_walls=deflect|stop|ride
      cruise_slow cruise_medium cruise_fast cruise_response
      ride_level_response hover_response hover_facing hover_speed hover_climb hover_turn_rate
      hover_bank orbit_speed orbit_nearest orbit_furthest orbit_elevation side_turn_rate
      walk_facing walk_speed walk_response walk_air_response walk_turn_rate jump jump_grace
      gravity fall_speed step_height grab_reach drag_response corner_pull stone_smallest
      stone_largest field_of_view reduced_motion shoulder ride_lean fov_gain fov_speed
      camera_lag camera_pitch_follow camera_blend camera_lock_rate camera_tilt
      camera_aim=exact|shortcut ember_follow=lerp|snap|seek
      chase_boom chase_height chase_look_ahead camera_roll shoulder_boom shoulder_height
      walk_boom walk_height side_boom side_look_ahead side_walk_boom catch_reach scatter_share
      scatter_most scatter_speed scatter_rest ember_walking_lift streak_gap
      ember_rate ember_carry ember_fade_in ember_noise_growth ember_send_speed knock_back
      knock_rest ember_regrowth gate_thrust warden_warning]],
  },
  -- Emberwake's events, and the fields of their data.
  events = {
    blocked = "target great position",
    charging = "target great seconds position",
    ending = "",
    felled = "target great position",
    finished = "level seconds timed medal",
    fired = "target great position",
    flapped = "",
    found = "position",
    gathered = "streak count position",
    grabbed = "stone position",
    knocked = "scattered position",
    landed = "position",
    lit = "beacon position",
    mode_changed = "from to",
    passed = "goal position",
    ran_out = "level seconds timed failed",
    reached = "goal position",
    released = "position",
    returned = "position",
    seated = "stone position",
    struck = "target great position",
    traced = "share position",
    woke = "stone position",
  },
  -- By device.
  controls = {
    keys = "a 1 space tab enter up f3 left_shift keypad_4",
    mouse = "left middle right back forward x y wheel",
    pad = [[a b x y back leftshoulder rightshoulder leftstick rightstick dpup dpdown dpleft
      dpright lefttrigger righttrigger leftx lefty rightx righty]],
  },
  -- By command.
  flags = {
    check = "--user-dir",
    new = "",
    pack = "--user-dir --output -o",
    play = [[--headless --ticks --screenshot --size --quality --user-dir --level --dev --record
      --no-game --seed --help -h --version]],
    replay = "--headless --ticks --screenshot --size --quality --user-dir --verify",
    run = "",
    test = "--seed --user-dir --only",
  },
  -- The rest of the engine.
  engine = {
    events = "tick draw level_start level_end pause_menu menu",
    follower_states = "following sent loose",
    globals = [[_VERSION assert error getmetatable ipairs next pairs pcall print rawequal rawget
      rawset require select setmetatable tonumber tostring type unpack xpcall]],
    types = "number positive string id strings boolean function table vector rotation any",
  },
}

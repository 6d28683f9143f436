-- Terrain, water and scattering. Save a change to land.lua while you fly.
require "flyer"
require "kinds"

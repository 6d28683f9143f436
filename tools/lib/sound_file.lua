-- Writes sound files through libsndfile.
local ffi = require "ffi"

ffi.cdef [[
typedef struct { int64_t frames; int samplerate, channels, format, sections, seekable; } SF_INFO;
void *sf_open(const char *path, int mode, SF_INFO *info);
int64_t sf_write_float(void *file, const float *samples, int64_t count);
int sf_close(void *file);
const char *sf_strerror(void *file);
]]

local sndfile = ffi.load(ffi.os == "Windows" and "libsndfile" or "libsndfile.so.1")

local WRITE, CHUNK = 0x20, 6000
local FORMATS = { wav = 0x010002, flac = 0x170002, ogg = 0x200060 }

---@param path string ends in .wav or .flac, for 16 bits; or .ogg, for Vorbis
---@param channels number[][] of one length, with samples from −1 to 1
---@param rate integer
return function(path, channels, rate)
  local format = FORMATS[path:match "%w+$"]
  local info = ffi.new("SF_INFO", { samplerate = rate, channels = #channels, format = format })
  local file = sndfile.sf_open(path, WRITE, info)
  if file == nil then error(path .. ": " .. ffi.string(sndfile.sf_strerror(nil))) end
  local count = #channels * #channels[1]
  local samples = ffi.new("float[?]", count)
  for side, channel in ipairs(channels) do
    for i, sample in ipairs(channel) do
      samples[(i - 1) * #channels + side - 1] = sample
    end
  end
  -- The Vorbis encoder puts all that it is given on the stack.
  for at = 0, count - 1, CHUNK do
    local size = math.min(CHUNK, count - at)
    assert(sndfile.sf_write_float(file, samples + at, size) == size, "cannot write " .. path)
  end
  sndfile.sf_close(file)
end

-- The cloud of bench/lib/cloud.rb as a LÖVE particle system.
-- Arguments: IMAGE.png COUNT ALPHA LIFE SPEED FRAMES plain|turned OUT.png

local function open_image(path)
  local file = assert(io.open(path, "rb"))
  return love.graphics.newImage(love.filesystem.newFileData(file:read("*a"), path))
end

local function make_cloud(image, count, alpha, life, speed, turned)
  local cloud = love.graphics.newParticleSystem(image, count)
  cloud:setPosition(320, 240)
  cloud:setEmissionArea("uniform", 290, 210)
  cloud:setParticleLifetime(life)
  cloud:setSpread(2 * math.pi)
  cloud:setSpeed(0, speed)
  cloud:setColors(1, 1, 1, alpha / 255, 1, 1, 1, 0)
  if turned then
    cloud:setRotation(0, 2 * math.pi)
    -- Each particle starts at a random point of this ramp, and hardly moves along it.
    cloud:setSizes(0.5, 1.5)
    cloud:setSizeVariation(1)
  end
  cloud:emit(count)
  return cloud
end

local function milliseconds(work)
  local start = love.timer.getTime()
  work()
  return (love.timer.getTime() - start) * 1000
end

local function median(times)
  table.sort(times)
  return times[math.floor(#times / 2) + 1]
end

function love.errorhandler(message)
  io.stderr:write(tostring(message), "\n")
  os.exit(1)
end

function love.load(arguments)
  local image, count, alpha, life, speed, frames, style, out = unpack(arguments)
  local cloud = make_cloud(open_image(image), tonumber(count), tonumber(alpha), tonumber(life), tonumber(speed),
                           style == "turned")
  local screen = love.graphics.newCanvas(640, 480)
  love.graphics.setBlendMode(style == "turned" and "add" or "alpha")

  local updates, draws = {}, {}
  for frame = 1, tonumber(frames) do
    updates[frame] = milliseconds(function() cloud:update(1) end)
    draws[frame] = milliseconds(function()
      love.graphics.setCanvas(screen)
      love.graphics.clear(0, 0, 0, 1)
      love.graphics.draw(cloud)
      love.graphics.setCanvas()
      -- Reading a pixel waits until OpenGL has finished.
      screen:newImageData(1, 1, 0, 0, 1, 1)
    end)
  end

  local file = assert(io.open(out, "wb"))
  file:write(screen:newImageData():encode("png"):getString())
  file:close()
  print(string.format('{"update": %f, "draw": %f, "alive": %d}', median(updates), median(draws), cloud:getCount()))
  love.event.quit()
end

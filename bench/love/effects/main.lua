-- Bench::EffectCloud::LIVELY as a LÖVE particle system. A unit of time is a frame.
-- Arguments: IMAGE.png COUNT FRAMES OUT.png

local function make_cloud(path, count)
  local image = love.graphics.newImage(love.filesystem.newFileData(assert(io.open(path, "rb")):read("*a"), path))
  local cloud = love.graphics.newParticleSystem(image, count)
  cloud:setPosition(320, 240)
  cloud:setEmissionArea("uniform", 290, 210)
  cloud:setParticleLifetime(40, 60)
  cloud:setSpread(2 * math.pi)
  cloud:setSpeed(0, 1)
  cloud:setLinearAcceleration(0, 0.1, 0, 0.1)
  cloud:setLinearDamping(0.02 / 0.98)
  cloud:setRadialAcceleration(-0.3)
  cloud:setTangentialAcceleration(0.2)
  cloud:setSpin(0.1)
  cloud:setSizes(1, 1.5, 0.5)
  cloud:setColors(1, 1, 0, 0.1, 1, 0, 0, 0.1, 0, 0, 1, 0)
  cloud:emit(count)
  return cloud
end

function love.errorhandler(message)
  io.stderr:write(tostring(message), "\n")
  os.exit(1)
end

function love.load(arguments)
  local image, count, frames, out = unpack(arguments)
  local cloud = make_cloud(image, tonumber(count))
  local times = {}
  for frame = 1, tonumber(frames) do
    local start = love.timer.getTime()
    cloud:update(1)
    times[frame] = (love.timer.getTime() - start) * 1000
  end
  table.sort(times)

  local screen = love.graphics.newCanvas(640, 480)
  screen:renderTo(function()
    love.graphics.clear(0, 0, 0, 1)
    love.graphics.draw(cloud)
  end)
  local file = assert(io.open(out, "wb"))
  file:write(screen:newImageData():encode("png"):getString())
  file:close()
  print(string.format('{"update": %f, "alive": %d}', times[math.floor(#times / 2) + 1], cloud:getCount()))
  love.event.quit()
end

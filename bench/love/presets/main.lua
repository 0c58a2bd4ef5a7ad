-- A Bench::Crowd as LÖVE particle systems, one for each layer of each emitter. A unit of time is a frame.
-- Arguments: SCENE.lua OUT.png

local images = {}

local function image_at(path)
  if not images[path] then
    local data = love.filesystem.newFileData(assert(io.open(path, "rb")):read("*a"), path)
    images[path] = love.graphics.newImage(data)
  end
  return images[path]
end

local function make_system(layer, place)
  local system = love.graphics.newParticleSystem(image_at(layer.image), layer.room)
  system:setPosition(place[1] + layer.x, place[2] + layer.y)
  for setter, arguments in pairs(layer.settings) do system[setter](system, unpack(arguments)) end
  return { system = system, count = layer.count, blend = layer.blend }
end

-- Each emitter takes the next variant of each layer.
local function make_emitters(scene)
  local emitters = {}
  for i, place in ipairs(scene.places) do
    emitters[i] = {}
    for j, variants in ipairs(scene.layers) do emitters[i][j] = make_system(variants[i % #variants + 1], place) end
  end
  return emitters
end

-- Bursts go round the emitters, and use their systems again. Returns the index of the oldest.
local function update(scene, emitters, oldest)
  for _ = 1, scene.bursts do
    for _, layer in ipairs(emitters[oldest]) do layer.system:emit(layer.count) end
    oldest = oldest % #emitters + 1
  end
  for _, layers in ipairs(emitters) do
    for _, layer in ipairs(layers) do layer.system:update(1) end
  end
  return oldest
end

local function draw(screen, emitters, oldest)
  love.graphics.setCanvas(screen)
  love.graphics.clear(0, 0, 0, 1)
  local blend
  for i = 0, #emitters - 1 do
    for _, layer in ipairs(emitters[(oldest - 1 + i) % #emitters + 1]) do
      if layer.system:getCount() > 0 then
        if layer.blend ~= blend then love.graphics.setBlendMode(layer.blend) end
        blend = layer.blend
        love.graphics.draw(layer.system)
      end
    end
  end
  love.graphics.setCanvas()
  -- Reading a pixel waits until OpenGL has finished.
  screen:newImageData(1, 1, 0, 0, 1, 1)
end

local function count(emitters)
  local alive = 0
  for _, layers in ipairs(emitters) do
    for _, layer in ipairs(layers) do alive = alive + layer.system:getCount() end
  end
  return alive
end

function love.errorhandler(message)
  io.stderr:write(tostring(message), "\n")
  os.exit(1)
end

function love.load(arguments)
  local scene = dofile(arguments[1])
  local emitters, oldest = make_emitters(scene), 1
  local screen = love.graphics.newCanvas(1280, 720)
  for _ = 1, scene.warm_up do oldest = update(scene, emitters, oldest) end
  -- The driver compiles its shaders at the first draw.
  draw(screen, emitters, oldest)

  local times = {}
  for frame = 1, scene.frames do
    local start = love.timer.getTime()
    oldest = update(scene, emitters, oldest)
    draw(screen, emitters, oldest)
    times[frame] = (love.timer.getTime() - start) * 1000
  end
  table.sort(times)

  local file = assert(io.open(arguments[2], "wb"))
  file:write(screen:newImageData():encode("png"):getString())
  file:close()
  print(string.format('{"ms": %f, "alive": %d}', times[math.floor(#times / 2) + 1], count(emitters)))
  love.event.quit()
end

# frozen_string_literal: true

require_relative '../lib/bench'
require 'kagari/testing'
require 'zlib'

TILE = 32
LARGE = 4096
SMALL = 64
game = Object.new.extend(Kagari::Testing)

# Two layers of 1,024 different tiles: a full one behind, and a solid one. Each repeats every 64 cells.
def write_map(side)
  random = Random.new(1)
  sheet = Image.new(32 * TILE, 32 * TILE)
  1024.times do |i|
    y, x = i.divmod(32).map { _1 * TILE }
    sheet.box_fill(x, y, x + TILE - 1, y + TILE - 1, Array.new(3) { random.rand(256) })
  end
  sheet.save(Bench.scratch('tiles.png'))
  layers = { 'Background' => 1, 'Ground' => 0.3 }.map do |name, share|
    rows = Array.new(SMALL) { Array.new(SMALL) { random.rand < share ? random.rand(1..1024) : 0 }.pack('V*') }
    data = [Zlib.deflate(rows.map { _1 * (side / SMALL) }.join * (side / SMALL), 1)].pack('m0')
    %(<layer name="#{name}"><data encoding="base64" compression="zlib">#{data}</data></layer>)
  end
  File.write(path = Bench.scratch("#{side}.tmx"), <<~XML)
    <map width="#{side}" height="#{side}" tilewidth="#{TILE}" tileheight="#{TILE}">
      <tileset firstgid="1" tilewidth="#{TILE}" tileheight="#{TILE}"><image source="tiles.png"/></tileset>
      #{layers.join}
    </map>
  XML
  path
end

class Flight < Kagari::Scene
  def setup(map, zoom)
    @map = add map
    camera.zoom = zoom
  end

  # Both maps show the same tiles along this way.
  def update
    middle = (@map.width / 2 / (SMALL * TILE) * SMALL * TILE) + (SMALL * TILE / 2)
    camera.x = middle + Kagari.sin(frame * 6) * 100
    camera.y = middle + Kagari.cos(frame * 6) * 100
  end
end

Bench.workload('large map frames') do
  maps = [LARGE, SMALL].map { Kagari::TileMap.load(write_map(_1)) }
  [1, 2.5, 0.4].each do |zoom|
    rounds = Array.new(3) do
      maps.map do |map|
        game.start(Flight, map, zoom)
        [Bench.time(frames: 60) { game.step }, game.screenshot]
      end
    end
    Bench.check_same_scene('the two maps', *rounds.last.map(&:last), tolerance: 8, cell: 8)
    large, small = rounds.transpose.map { |runs| Bench.median(runs.map(&:first)) }
    Bench.compare("A frame of a 4,096x4,096 map at a zoom of #{zoom}", large, { '64x64' => small },
                  goals: { '64x64' => 0.84 })
  end
  [0.1, 0.01].each do |zoom|
    game.start(Flight, maps.first, zoom)
    time = Bench.time { game.step }
    Bench.figure("The same at #{zoom}, where a 64x64 map no longer fills the screen", time, 'ms')
  end
end

Bench.workload('large map memory') do
  path = write_map(LARGE)
  map = nil
  GC.start
  before = Bench.resident_bytes
  loading = Bench.milliseconds { map = Kagari::TileMap.load(path) }
  GC.start
  Bench.check((0...SMALL).any? { map.solid?(_1 * TILE, 0) }, 'nothing is solid')
  Bench.figure('Memory for a cell of a layer, with what collision keeps',
               (Bench.resident_bytes - before).fdiv(map.layers.size * LARGE * LARGE), 'bytes', at_most: 4)
  Bench.figure('Loading two layers of 4,096x4,096', loading, 'ms')
end

# frozen_string_literal: true

require_relative '../lib/bench'
require 'kagari/testing'
require_relative '../../examples/showcase/main'

PLAYTHROUGH = File.join(Bench::ROOT, 'test/showcase/playthrough.txt')
MEGABYTE = 1024.0 * 1024
Internal = Kagari.const_get(:Internal)
game = Object.new.extend(Kagari::Testing)

def megabytes_in_use
  GC.start
  Bench.resident_bytes / MEGABYTE
end

def now = Process.clock_gettime(Process::CLOCK_MONOTONIC, :float_millisecond)

# The milliseconds of each frame that the block plays.
def frame_times
  times = []
  started = nil
  hooks = [Internal::Hooks.on(:frame_start) { started = now },
           Internal::Hooks.on(:presented) { times << (now - started) }]
  yield
  times
ensure
  hooks.each { |hook| Internal::Hooks.remove(hook) }
end

Bench.workload('showcase frames') do
  runs = Array.new(3) do
    frame_times { Bench.check(game.replay(PLAYTHROUGH, Title).won, 'the play-through did not beat the boss') }
  end
  # Each run draws the same frames, so a frame's median leaves out the moments when the machine was busy.
  times = runs.transpose.map { |same_frame| Bench.median(same_frame) }
  Bench.figure("The showcase at 1280x720, median of #{times.size} frames", Bench.median(times), 'ms')
  Bench.figure("The showcase at 1280x720, worst frame (#{times.index(times.max) + 1})", times.max, 'ms',
               at_most: 8.33)
end

class Drifter < Sprite
  IMAGE = Image.new(16, 16, C_WHITE)

  def self.crowd(count) = Array.new(count) { |i| new(i * 37 % 1280, i * 91 % 720, IMAGE) }
  def update = self.x = (x + 1) % 1280
end

class Crowd < Kagari::Scene
  def setup(sprites, frames)
    add sprites, :crowd
    @frames = frames
  end

  def update = (pop if frame == @frames)
end

def bare_loop(sprites, frames)
  Window.loop do
    break if (frames -= 1).negative?

    Sprite.update(sprites)
    Sprite.clean(sprites)
    Sprite.draw(sprites)
  end
end

[100, 1000, 10_000].each do |count|
  Bench.workload("scene overhead #{count}") do
    game.start(Kagari::Scene).quit
    game.step
    contenders = { scene: Crowd.method(:run), bare: method(:bare_loop) }
    rounds = Array.new(9) do
      contenders.map do |name, play|
        times = frame_times { play.call(Drifter.crowd(count), 30) }
        game.screenshot.save(Bench.scratch("#{name}.bmp"))
        Bench.median(times)
      end
    end
    pictures = contenders.keys.map { |name| File.binread(Bench.scratch("#{name}.bmp")) }
    Bench.check(pictures.uniq.one? && game.screenshot.compare(30, 0, C_WHITE),
                'the two loops drew different frames')
    scene, bare = rounds.transpose.map { |times| Bench.median(times) }
    Bench.compare("#{count} moving sprites in a Scene", scene, { 'bare Window.loop' => bare },
                  goals: { 'bare Window.loop' => 0.91 })
  end
end

# Leaves one of everything running each time that it is switched away.
class Fleeting < Kagari::Scene
  def setup(turn)
    sprite = add(Drifter.crowd(20), :crowd).first
    add [Kagari::Chain.new(at: sprite), Kagari::Label.new(turn), Kagari::Menu.new(%w[Yes No]), Kagari::Gauge.new]
    SPARKS.burst(500, at: sprite)
    collide(:crowd) { nil }
    tween sprite, y: 100
    script { loop { wait } }
    camera.follow(sprite)
    after(1) { switch Fleeting, turn + 1, transition: (:crossfade if (turn % 50).zero?) }
    @turn = turn
  end

  attr_reader :turn
end

Bench.workload('scene switches') do
  game.start(Fleeting, 0)
  game.step(2000)
  before = megabytes_in_use
  game.step(10_000)
  Bench.check(game.scene.turn == 12_000, 'the scenes did not switch every frame')
  Bench.figure('Memory gained over 10,000 scene switches', megabytes_in_use - before, 'MB', at_most: 2)
end

# This takes many minutes, so it runs only when asked for: BENCH_ONLY=soak bin/bench scenes
if ENV.fetch('BENCH_ONLY', '').include?('soak')
  sizes = []
  first_frame = Internal::Platform.frames_presented
  while Internal::Platform.frames_presented - first_frame < 200_000
    Bench.check(game.replay(PLAYTHROUGH, Title).won, 'the play-through did not beat the boss')
    sizes << megabytes_in_use
  end
  early, late = [sizes[2, 5], sizes.last(5)].map { |some| Bench.median(some) }
  Bench.figure("Memory gained over 200,000 frames of the showcase, from #{early.round} MB", late - early,
               'MB', at_most: 5)
end

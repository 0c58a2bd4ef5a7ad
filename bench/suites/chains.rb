# frozen_string_literal: true

require_relative '../lib/bench'
require_relative '../ruby/sprite_arms'

ARM = Image.load(File.expand_path('../../examples/art/arm.png', __dir__))
CURL = 0.04 # degrees a frame
Mount = Struct.new(:end_x, :end_y, :heading)

# The median milliseconds to pose and queue a frame, and the last picture. Rendering is not timed.
def time_queueing(frames = 201)
  target = RenderTarget.new(640, 480, C_BLACK)
  frame = yield target
  times = Array.new(frames) { |index| target.discard.then { Bench.milliseconds { frame.call(index + 1) } } }
  [times.sort[frames / 2], target.to_image]
end

def sprite_arm(angle)
  first = SpriteLink.new(Mount.new(320, 240, 0), 32, angle, 1, ARM)
  (1..11).each_with_object([first]) { |_, links| links << SpriteLink.new(links.last, 22, 0, CURL, ARM) }
end

Bench.workload('posing') do
  links = arms = nil
  theirs, their_picture = time_queueing do |target|
    links = (0...1000).flat_map { |arm| sprite_arm(arm * 0.36) }
    links.each { |link| link.target = target }
    ->(_frame) { [Sprite.update(links), Sprite.draw(links)] }
  end
  ours, our_picture = time_queueing do |target|
    body = Sprite.new(320, 240)
    arms = Array.new(1000) do |arm|
      Kagari::Chain.new(at: body, links: [{ length: 32, pivot: [-4, 8] }] + ([22] * 11), angle: arm * 0.36,
                        image: ARM, pivot: [6, 8], target:)
    end
    lambda do |frame|
      bend = frame * CURL
      arms.each do |arm|
        arm.angle += 1
        arm.bend = bend
        arm.draw
      end
    end
  end
  joints = arms.flat_map { |arm| arm.positions.drop(1) }
  gaps = joints.zip(links).map { |joint, link| Kagari.distance(joint, [link.end_x, link.end_y]) }
  Bench.check(gaps.max < 0.01, 'the two ways put the joints in different places')
  Bench.check_same_scene('a Sprite for each link', our_picture, their_picture, tolerance: 8)
  Bench.compare('1,000 arms of 12 links, posed and queued from Ruby', ours,
                { 'a Sprite for each link' => theirs }, goals: { 'a Sprite for each link' => 20 })
end

Bench.workload('tracking') do
  result = Bench.native('chain_tracking')
  Bench.check(result[:kagari_error] <= 0.05, "Kagari's tip fell behind the target")
  Bench.check(result[:fabrik_error] <= 0.05, "FABRIK's tip fell behind the target")
  peers = { 'FABRIK, no limits' => result[:fabrik_ms],
            'the same, only to 0.5 px' => result[:loose_fabrik_ms] }
  Bench.compare('1,000 arms of 12 links track moving targets to 0.05 px', result[:kagari_ms], peers,
                goals: { 'FABRIK, no limits' => 1 })
  # It does not converge, so its time is no fair comparison.
  Bench.figure('Mean miss of FABRIK when it too keeps the limits', result[:limited_fabrik_error], 'px')
  Bench.figure('Far targets reached in one call, limits of 30 degrees', result[:kagari_reached], '%',
               at_least: 99.9)
  Bench.figure('The same by FABRIK with limits, in 100 iterations', result[:fabrik_reached], '%')
end

Bench.workload('ropes') do
  ours, theirs = Bench.native('rope_drape').values_at(:kagari, :chipmunk)
  Bench.check(ours[:touching] > 0.25 && theirs[:touching] > 0.25, 'the ropes do not lie on the map')
  Bench.check(ours[:buried].zero?, "Kagari's ropes went into the map")
  Bench.check(ours[:stretch].abs <= theirs[:stretch].abs, "Kagari's ropes stretched more")
  Bench.compare('100 ropes of 30 links, dragged over a map', ours[:ms], { 'Chipmunk2D' => theirs[:ms] },
                goals: { 'Chipmunk2D' => 2 })
  Bench.figure('Their mean stretch', (ours[:stretch] * 100).round(6), '%')
  Bench.figure('The same in Chipmunk2D', theirs[:stretch] * 100, '%')
end

# Nanoseconds a link for a frame of the block, with 100,000 links in chains of +links+ each.
def cost_per_link(links, prepare)
  chains = Array.new(100_000 / links) do
    prepare.call(Kagari::Chain.new(links:, length: 4, bend: 200.0 / links, limit: -30..30))
  end
  frame = 0
  Bench.time(frames: 15) { (frame += 1).then { chains.each { |chain| yield chain, frame } } } * 10
end

SCALING = {
  'pose' => ->(chain, frame) { chain.tap { chain.bend = frame * 0.01 }.tip.x },
  'reach' => ->(chain, frame) { Bench.check(chain.reach(chain.size * 2, frame), 'the tip fell behind') },
  'follow' => ->(chain, frame) { chain.follow(-3 * frame, frame) },
  'wave' => ->(chain, _frame) { chain.update },
  'spring' => ->(chain, frame) { chain.attach([frame * 2, 0]).update },
  'rope' => ->(chain, _frame) { chain.update }
}.freeze

Bench.workload('scaling') do
  SCALING.each do |name, frame|
    prepare = %w[wave spring rope].include?(name) ? name.to_sym.to_proc : :itself.to_proc
    short, long = [1000, 10_000].map { |links| cost_per_link(links, prepare, &frame) }
    Bench.figure("#{name}, 10,000 links", long, 'ns a link')
    Bench.figure("#{name}, cost a link at 10,000 links against 1,000", long / short, 'x', at_most: 1.5)
  end
end

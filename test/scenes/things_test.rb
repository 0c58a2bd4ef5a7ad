# frozen_string_literal: true

require_relative 'scene_helper'

class SceneThingsTest < Minitest::Test
  include SceneHelper

  DRIFT = Kagari::Effect.new(life: 100, speed: 1, angle: 0, rate: 1)

  class Mover < Sprite
    def update = self.x += 1
  end

  def test_things_are_updated_once_however_often_they_are_added
    game = empty_scene
    mover = game.add(Mover.new, :a)
    game.add([mover], :a, :b)
    step 3

    assert_equal [3, [mover], [mover]], [mover.x, game.group(:a), game.group(:b)]
  end

  def test_groups_go_by_name_or_class_and_lose_what_vanishes
    game = empty_scene
    early = game.add(Mover.new)

    assert_equal [early], game.group(Mover)
    late, plain = game.add([Mover.new, Sprite.new], :late)
    early.vanish

    assert_equal [[late], [late, plain], [late, plain]], [game.group(Mover), game.group(:late), game.group]
    assert_raises(FrozenError) { game.group(:late) << early }
  end

  def test_removing_during_the_update_skips_nobody
    game = empty_scene
    quitter, mover = game.add([Sprite.new, Mover.new], :all)
    quitter.define_singleton_method(:update) { game.remove(self) }
    step

    assert_equal [1, [mover], false], [mover.x, game.group(:all), quitter.vanished?]
    assert_includes game.add(quitter) && game.group, quitter
  end

  def test_a_thing_that_brings_itself_to_the_front_is_updated_and_drawn_once_a_frame
    game = empty_scene
    entries = log
    card, other = game.add([Sprite.new, Sprite.new])
    %i[update draw].each do |hook|
      card.define_singleton_method(hook) { game.add(game.remove(self)) if (entries << hook).size < 99 }
    end
    step 2

    assert_equal [%i[update draw update draw], [other, card]], [log, game.group]
  end

  def test_a_frame_ends_though_each_new_thing_adds_another
    game = empty_scene
    kind = Class.new(Sprite) { define_method(:update) { game.add(vanish.class.new(x + 1)) if x < 999 } }
    game.add(kind.new)
    step 3

    assert_equal [6], game.group.map(&:x)
  end

  def test_adding_and_removing_never_compare_things
    game = empty_scene
    things = game.add(Array.new(2000) { Sprite.new }, :a)
    calls = 0
    TracePoint.new(:call, :c_call, :b_call) { calls += 1 }.enable { game.remove(game.add(things, :b)) }

    assert_operator calls, :<, 40 * things.size
    assert_equal [[], []], [game.group, game.group(:b)]
  end

  def test_a_rule_ends_with_a_side_that_cannot_come_back
    game = empty_scene
    shot, arm, foe = block(0, 0), Kagari::Chain.new, game.add(block(0, 0), :foes)
    refillable = [shot]
    rules = [[shot, :foes], [:foes, arm], [game.group(:foes), Sprite], [refillable, :foes]].map do |sides|
      game.collide(*sides) { nil }
    end
    step

    assert_equal [false] * 4, rules.map(&:vanished?)
    [shot, arm, foe].each(&:vanish)

    assert_equal [true, true, true, false], rules.map(&:vanished?)
  end

  def test_the_sprites_of_ended_rules_tweens_and_animations_are_let_go
    game = empty_scene
    kind = Class.new(Sprite)
    game.every(1) do
      shot = game.add(kind.new)
      game.collide(shot, :foes) { nil }
      game.animate(shot, [nil], frames: 1, loop: false)
      game.tween(shot, x: 9, frames: 2) { shot.vanish }
    end
    step 300
    GC.start

    assert_operator ObjectSpace.each_object(kind).count, :<, 50
  end

  def test_a_rule_gives_each_touching_pair_until_one_vanishes
    game = empty_scene
    game.collide(:shots, :enemies) { |shot, enemy| log << [shot.vanish.x, enemy.x] }
    game.add([block(0, 0), block(100, 0)], :shots)
    game.add([block(5, 0), block(6, 0)], :enemies)
    step 2

    assert_equal [[0, 5]], log
  end

  def test_a_rule_with_one_group_gives_each_pair_once_and_can_be_stopped
    rule = empty_scene.collide(Sprite) { |a, b| log << [a.x, b.x] }
    scene.add([block(0, 0), block(5, 0), block(50, 0)])
    step
    rule.stop
    step

    assert_equal [[0, 5]], log
  end

  def test_a_rule_with_no_block_calls_shot_and_hit
    entries = log
    shot, enemy = empty_scene.add([block(0, 0), block(5, 0)])
    shot.define_singleton_method(:shot) { entries << :shot }
    enemy.define_singleton_method(:hit) { entries << :hit }
    scene.collide(shot, enemy)
    step

    assert_equal %i[shot hit], log
  end

  def test_a_rule_tells_which_link_of_a_chain_was_hit
    empty_scene.add([Kagari::Chain.new(at: [0, 5], links: 5, length: 20), block(55, 0)])
    scene.collide(Sprite, Kagari::Chain) { |_shot, arm| log << arm.hit_link }
    step

    assert_equal [2], log
  end

  def test_particles_belong_to_the_scene_freeze_under_another_and_go_with_it
    game = start scene_class(setup: -> { log << DRIFT.burst(5, at: [10, 10]) })
    sparks = log.first
    game.push(Kagari::Scene)
    step
    before = sparks.positions
    step 5

    assert_equal [before, 5, 0], [sparks.positions, game.world.count, Kagari::World.default.count]
    game.switch(Kagari::Scene)
    step

    assert_predicate sparks, :vanished?
  end

  def test_an_emitter_from_outside_moves_into_the_scene_and_steps_once_a_frame
    smoke = empty_scene.add(DRIFT.emit(at: [0, 0]), :smoke)
    step 10

    assert_equal [10, [smoke], 0], [scene.world.count, scene.group(:smoke), Kagari::World.default.count]
  end

  def test_another_world_is_stepped_with_the_scene
    bullets, own = empty_scene.add([Kagari::World.new, scene.world])
    [bullets, own].each { |world| DRIFT.emit(at: [0, 0], world:) }
    step 10

    assert_equal [10, 10], [bullets.count, own.count]
  end

  def test_what_has_vanished_is_let_go
    game = empty_scene
    kind = Class.new(Sprite)
    game.every(1) { 50.times { game.add(kind.new, :short).then { |thing| game.after(1) { thing.vanish } } } }
    step 100
    GC.start

    assert_operator ObjectSpace.each_object(kind).count, :<, 600
  end

  def test_mistakes_are_named
    game = empty_scene

    assert_refused(/update or draw, not .*Mover/, TypeError) { game.add Mover }
    [nil, { a: Sprite.new }].each { |odd| assert_raises(TypeError) { game.add odd } }
    assert_refused(/group.*"shots"/, TypeError) { game.add Sprite.new, 'shots' }
    assert_raises(TypeError) { game.collide(nil, :a) }
    assert_raises(TypeError) { game.shader = :glow }
  end
end

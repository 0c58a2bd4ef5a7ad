# frozen_string_literal: true

require_relative 'internal/expect'
require_relative 'internal/scenes/director'

module Kagari
  # One screen of a game: a title, a level, a pause menu. Subclass it and write the hooks that you need.
  # See docs/scenes.md.
  class Scene
    class << self
      # Runs the game from this scene, and returns what the last scene pops. The arguments go to +setup+.
      def run(...) = new.run(...)

      # The scene whose code is running, or else the one on top. nil if there is none.
      def current = Internal::Scenes::Stage.current&.scene || Internal::Scenes::Director.current&.scene
    end

    def run(*arguments, **keywords)
      Internal::Scenes::Director.new(self, arguments, keywords).run
    end

    def setup; end
    def update; end
    def draw; end
    def draw_hud; end
    def suspend; end
    def resume; end
    def leave; end

    # Replaces this scene at the end of the frame.
    def switch(scene, *arguments, transition: nil, **keywords)
      stage, setup = Internal::Scenes::Stage.prepare(scene, arguments, keywords)
      kagari_stage.switch(stage, setup, kagari_transition(transition))
    end

    # Freezes this scene under another. The block is given what that one pops.
    def push(scene, *arguments, transition: nil, **keywords, &on_result)
      stage, setup = Internal::Scenes::Stage.prepare(scene, arguments, keywords)
      kagari_stage.push(stage, setup, kagari_transition(transition), on_result)
    end

    # Goes back to the scene beneath, or ends the game if there is none.
    def pop(result = nil, transition: nil) = kagari_stage.pop(result, kagari_transition(transition))

    # Leaves every scene, which ends the game.
    def quit(result = nil, transition: nil) = kagari_stage.quit(result, kagari_transition(transition))

    # From now on +thing+ is updated and drawn, until it vanishes. Returns it.
    def add(thing, *groups, **options)
      Internal::Keywords.check(options, %i[hud parallax], 'Scene#add')
      groups.each { |name| Internal::Expect.kind(name, Symbol, 'a group') }
      kagari_each(thing) { |each| kagari_stage.add(each, groups, options[:hud], options.fetch(:parallax, 1)) }
      thing
    end

    # Takes +thing+ out without making it vanish. Returns it.
    def remove(thing)
      kagari_each(thing) { |each| kagari_stage.remove(each) }
      thing
    end

    # What was added under a name, or is of a class, and has not vanished. Everything, with no argument.
    def group(key = nil)
      Internal::Expect.kind(key, Symbol, 'a group', 'a Symbol or a class') if key && !key.is_a?(Module)
      kagari_stage.members(key).tap { |things| DXRuby::Sprite.clean(things) }.freeze
    end

    # Every frame, calls the block with each pair that touches; with no block, their +shot+ and +hit+.
    def collide(attackers, defenders = attackers, &)
      kagari_stage.add_rule(Internal::Scenes::Rule.new(kagari_stage, attackers, defenders, &))
    end

    def after(frames, **options, &)
      add Timer.new(frames, **Internal::Keywords.check(options, %i[owner], 'Scene#after'), &)
    end

    def every(frames, **options, &block)
      add Timer.new(frames, times: nil, **options, &Internal::Expect.block(block, 'every'))
    end

    # Takes the attributes over from any earlier tween.
    def tween(target, **options, &)
      kagari_stage.add_tween(Tween.new(target, **options, &))
    end

    # Replaces +target+'s animation, unless that already shows these images: an Array, or a tag of a Sheet.
    def animate(target, images, tag = nil, **options, &on_end)
      shown = images.is_a?(Sheet) ? images.images(tag) : images
      kagari_stage.animate(target, shown) { Animation.new(target, images, tag, **options, &on_end) }
    end

    def script(**options, &block) = add(kagari_stage.within { Script.new(**options, &block) })
    def wait(...) = Script.wait(...)

    # How many times this scene has been updated.
    def frame = kagari_stage.frame
    def camera = kagari_stage.camera
    def world = kagari_stage.world
    def shader = kagari_stage.shader
    def bgcolor = kagari_stage.bgcolor
    def ambient = world.ambient
    def time_scale = kagari_stage.time_scale

    # No update comes for so many frames. The camera shakes on, and the next is told what was pushed.
    def hit_stop(frames) = kagari_stage.hit_stop(frames)

    # Updates for each frame. Between two, the things, camera and particles are drawn on their way.
    def time_scale=(scale)
      kagari_stage.time_scale = scale
    end

    # The colour of the darkness, which effects with +light+ brighten. nil for none.
    def ambient=(color)
      world.ambient = color
    end

    # A post-process, or an Array of them, for this scene and those that show beneath it, but not for its HUD.
    def shader=(shader)
      list = shader.is_a?(Array) ? shader.dup.freeze : nil
      (list || (shader ? [shader] : [])).each { |each| Internal::Expect.kind(each, DXRuby::Shader, 'shader') }
      kagari_stage.shader = list || shader || nil
    end

    # An opaque colour hides the scenes beneath, and a translucent one tints them.
    def bgcolor=(color)
      kagari_stage.bgcolor = color && Internal::Expect.color(color, 'bgcolor')
    end

    # Ruby's own would put the whole game into every NameError's message.
    def inspect = "#<#{self.class}>"

    private

    # These carry a prefix to stay out of the way of a game's own methods.
    def kagari_stage = Internal::Scenes::Stage.of(self)
    def kagari_each(things, &) = (things.is_a?(Array) ? things.flatten : [things]).each(&)
    def kagari_transition(given) = given.nil? || given.is_a?(Transition) ? given : Transition.new(given)
  end
end

# frozen_string_literal: true

ENV['KAGARI_HEADLESS'] = '1'

require_relative '../kagari'
require_relative 'internal/testing/frame_check'
require_relative 'internal/testing/keyboard'
require_relative 'internal/testing/playthrough'

module Kagari
  # Include this in a Minitest::Test to play scenes with no display. See docs/workflow.md.
  module Testing
    include Internal::Testing::Keyboard

    # Sets a scene up afresh, with nothing pressed and the seed 1, and returns it. No frame has run yet.
    def start(scene, *arguments, **keywords) = kagari_play.start(scene, arguments, keywords)

    # Starts a scene with the seed of an input file and plays as far as the file goes.
    def replay(path, scene, *arguments, **keywords) = kagari_play.replay(path, scene, arguments, keywords)

    # The scene on top, or nil once the game has ended.
    def scene = kagari_play.scene

    # Plays frames. A block is run in each, as the block of Window.loop would be.
    def step(frames = 1, &) = kagari_play.step(frames, &)

    # Plays until the block is true, and returns how many frames that took.
    def step_until(limit: 3600)
      frames = (0..limit).find do |count|
        step if count > 0
        yield
      end
      assert frames, "The block was still false after #{limit} frames"
      frames
    end

    # Holds buttons down for some frames, and lets go. +on+ is :keyboard, :mouse or :pad. An action
    # stands for its first button there.
    def press(*buttons, frames: 1, on: :keyboard, &frame)
      kagari_play.hold(buttons, on, &frame)
      step(frames, &frame)
      kagari_play.release(buttons, on)
    end

    # These take effect in the next frame.
    def hold(*buttons, on: :keyboard) = kagari_play.hold(buttons, on)
    def release(*buttons, on: :keyboard) = kagari_play.release(buttons, on)
    def move_mouse(x, y) = kagari_play.move_mouse(x, y)

    def click(x, y, button = DXRuby::M_LBUTTON, &)
      move_mouse(x, y)
      press(button, on: :mouse, &)
    end

    # The last frame, as an Image.
    def screenshot = Internal::Platform.screenshot

    # Compares the last frame with a PNG file. A colour channel may be off by +tolerance+, out of 255.
    def assert_frame(path, tolerance: 0)
      complaint = Internal::Testing::FrameCheck.new(path).compare(screenshot, tolerance)
      assert complaint.nil?, complaint
    end

    # Minitest's hooks for libraries, which a test's own setup and teardown leave alone.
    def before_setup
      super
      kagari_play.reset
      Internal::Saves.forget
    end

    def after_teardown
      kagari_play.finish
    ensure
      super
    end

    private

    def kagari_play = @kagari_play ||= Internal::Testing::Playthrough.new
  end
end

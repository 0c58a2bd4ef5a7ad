# frozen_string_literal: true

require 'fileutils'
require_relative '../test_helper'

# For tests of the `kagari` command: each gets an empty folder, and runs the command there as a user would.
module CommandHelper
  Result = Struct.new(:out, :err, :status)
  NO_DISPLAY = %w[KAGARI_HEADLESS DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER].to_h { [_1, nil] }.freeze

  def before_setup
    super
    @folder = File.realpath(Dir.mktmpdir('kagari'))
  end

  def after_teardown
    FileUtils.remove_entry(@folder, TestHelper::WINDOWS) # A killed game's folder is let go late there.
    super
  end

  def path(name) = File.join(@folder, name)
  def write(name, text) = File.binwrite(path(name), text)
  def read(name) = File.binread(path(name))
  def game(source) = write('game.rb', "require 'dxruby'\n#{source}")
  def command_line(*arguments) = [RbConfig.ruby, TestHelper::KAGARI, *arguments]

  def kagari(*arguments, env: {}, **options)
    command = command_line(*arguments)
    out, err, status = Open3.capture3(NO_DISPLAY.merge(env), *command, chdir: @folder, **options)
    Result.new(out.force_encoding('UTF-8'), err.force_encoding('UTF-8'), status.exitstatus)
  end

  # Runs game.rb with no display, expects it to succeed, and returns what it printed.
  def play(*flags, **options)
    result = kagari('run', 'game.rb', '--headless', *flags, **options)
    assert_equal 0, result.status, result.err
    result.out
  end

  # Starts game.rb, and yields its input, its output and its waiting thread. It does not outlive the block.
  def start_game(*flags, env: {})
    command = command_line('run', 'game.rb', *flags)
    Open3.popen2e(NO_DISPLAY.merge(env), *command, chdir: @folder) do |input, output, waiter|
      yield input, output, waiter
    ensure
      Process.kill(:KILL, waiter.pid) unless waiter.join(0.05)
    end
  end

  def assert_refused(pattern, result)
    assert_equal 1, result.status
    assert_match pattern, result.err
    refute_match(/\.rb:\d+:in /, result.err, 'a mistake of the user needs no backtrace')
  end
end

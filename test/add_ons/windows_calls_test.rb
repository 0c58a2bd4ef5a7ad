# frozen_string_literal: true

require_relative '../test_helper'

# The desktop's programs are scripts of ours here, so nothing is shown or opened.
class WindowsCallsTest < Minitest::Test
  # Windows would load its own.
  SHELL = "require '#{WINDOWS ? 'kagari/internal/win32/ole' : 'win32ole'}'; " \
          'shell = WIN32OLE.new("WScript.Shell");'.freeze
  EXECUTE = 'require "Win32API"; api = Win32API.new("shell32.dll", "ShellExecuteA", %w[p p p p p i], "i");'

  def setup = @folder = Dir.mktmpdir
  def teardown = FileUtils.remove_entry(@folder)

  def test_headless_a_popup_runs_out_or_is_closed
    output = play("#{SHELL} p shell.Popup('?', 1, 'Game', 36), shell.popup('?', 0, '', 4), " \
                  "shell.POPUP('?', 0, '', 3), shell.invoke('Popup', 5)")

    assert_equal "-1\n7\n2\n1\n", output
  end

  def test_a_popup_gives_the_button_pressed_and_its_text_stays_text
    fake('zenity', 'echo Yes')
    code = %(#{SHELL} p shell.Popup("終\\\\n$(x)".encode('cp932'), 0, '--t', 36))

    assert_equal "6\n", play(code, desktop: true)
    assert_equal %w[--title=--t --text=終\\n$(x) --extra-button=Yes --extra-button=No], arguments.last(4)
  end

  def test_a_popup_closes_at_its_time_limit
    fake('zenity', 'exec /bin/sleep 600')

    assert_equal "-1\n", play("#{SHELL} p shell.Popup('?', 0.1)", desktop: true)
  end

  def test_a_missing_dialog_program_is_named
    needs_linux_desktop

    assert_match(/install zenity/, play("#{SHELL} shell.Popup('?')", desktop: true))
  end

  def test_a_web_address_goes_to_the_browser_unless_headless
    fake('xdg-open', '')
    code = "#{EXECUTE} p api.call(0, 'open', 'https://example.invalid/?a=1&b=$(x)', 0, 0, 1) > 32; " \
           'Process.waitall'

    assert_equal "true\n", play(code)
    refute_path_exists File.join(@folder, 'arguments')
    assert_equal "true\n", play(code, desktop: true)
    assert_equal ['https://example.invalid/?a=1&b=$(x)'], arguments
  end

  def test_other_calls_are_refused_by_name_when_made
    { "#{SHELL} puts :made; shell.Run('calc')" => /Run needs Windows/,
      "#{SHELL} puts :made; WIN32OLE.new('Excel.Application')" => /Excel.Application'\) needs Windows/,
      "#{EXECUTE} puts :made; api.call(0, 'open', 'notes.txt', 0, 0, 1)" => /ShellExecuteA .* open notes.txt/,
      "#{EXECUTE} beep = Win32API.new('kernel32', 'Beep', 'ii', 'i'); puts :made; beep.call(1, 1)" =>
        /cannot call Beep of kernel32/ }.each do |code, message|
      assert_match(/\Amade\n.*#{message}/, play("$stdout.sync = true; #{code}"))
    end
  end

  def test_on_windows_the_real_library_is_loaded_if_there_is_one
    File.write(File.join(@folder, 'win32ole.rb'), 'WIN32OLE = :real')
    windows = "Object.send(:remove_const, :RUBY_PLATFORM); RUBY_PLATFORM = 'x64-mingw-ucrt'; $:[1, 0] = '.';"

    assert_equal ":real\nWin32API\n", play("#{windows} require 'win32ole'; #{EXECUTE} p WIN32OLE, api.class")
  end

  private

  def needs_linux_desktop = RUBY_PLATFORM.include?('linux') || skip('this system has no zenity or xdg-open')

  def fake(name, script)
    needs_linux_desktop
    source = %(#!/bin/sh\nprintf '%s\\n' "$@" > arguments\n#{script}\n)
    File.write(File.join(@folder, name), source, perm: 0o755)
  end

  def arguments = File.readlines(File.join(@folder, 'arguments'), chomp: true, encoding: 'UTF-8')

  def play(code, desktop: false)
    File.write(File.join(@folder, 'game.rb'), code)
    env = { 'PATH' => @folder, 'LANG' => 'C.UTF-8', 'KAGARI_HEADLESS' => (desktop ? nil : '1') }
    run_ruby('game.rb', env:, chdir: @folder).first
  end
end

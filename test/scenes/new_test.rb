# frozen_string_literal: true

require_relative '../test_helper'
require 'shellwords'

class NewCommandTest < Minitest::Test
  def setup = @folder = Dir.mktmpdir
  def teardown = FileUtils.remove_entry(@folder)

  def kagari(*arguments)
    output, status = run_ruby(KAGARI, *arguments, chdir: @folder, env: { 'LC_ALL' => 'C' })
    [output.force_encoding('UTF-8'), status]
  end

  def test_the_new_game_runs_and_passes_its_tests
    assert_predicate kagari('new', 'coins').last, :success?
    assert_equal '', kagari('run', 'coins/main.rb', '--frames', '3').first
    assert_match(/2 runs.* 0 failures, 0 errors/,
                 run_ruby('test/game_test.rb', chdir: "#{@folder}/coins").first)
  end

  def test_an_odd_name_stays_text
    name = "篝 it's \"\#{abort}\" \\0 {{heading}} $(x)\\"
    name = name.delete('"\\') if WINDOWS # No file there can have these in its name.
    output, = kagari('new', name)
    title, = run_ruby('-e', 'load ARGV[0]; print TITLE', File.join(@folder, name, 'main.rb'))

    assert_equal name, title.force_encoding('UTF-8')
    assert_equal WINDOWS ? nil : ['cd', name], output[/cd .*/]&.shellsplit
  end

  def test_the_system_s_shell_takes_the_cd_that_is_printed
    ['my game', "it's (1) & 2", './-x'].each do |name|
      script = "#{kagari('new', name).first[/cd .*/]} && echo made> mark"
      File.write("#{@folder}/go.bat", script)

      assert system(*(WINDOWS ? %w[cmd /c] : 'sh'), 'go.bat', chdir: @folder, out: File::NULL), script
      assert_path_exists File.join(@folder, name, 'mark')
    end
  end

  def test_nothing_is_overwritten
    Dir.mkdir("#{@folder}/game")
    File.write("#{@folder}/game/main.rb", 'mine')
    %w[game game/main.rb].each do |name|
      output, status = kagari('new', name)

      assert_equal 1, status.exitstatus
      assert_match(/already exists/, output)
    end
    assert_equal [['main.rb'], 'mine'],
                 [Dir.children("#{@folder}/game"), File.read("#{@folder}/game/main.rb")]
  end

  def test_an_empty_folder_is_filled_and_names_the_game
    kagari('new', '.')

    assert_includes File.read("#{@folder}/main.rb"), "TITLE = '#{File.basename(@folder)}'"
  end

  def test_a_bad_name_is_explained
    { [] => /name the game/, %w[my game] => /in quotes/, ["a\nb"] => /one line/, ['--x'] => /invalid option/,
      ['a' * 300] => WINDOWS ? /cannot make a{300}/ : /too long/ }.each do |arguments, message|
      next if WINDOWS && arguments == ["a\nb"] # Ruby splits its command line there.

      assert_match message, kagari('new', *arguments).first
    end
    assert_empty Dir.children(@folder)
  end
end

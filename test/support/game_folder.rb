# frozen_string_literal: true

require 'fileutils'
require 'pathname'
require_relative '../test_helper'
require 'dxruby'

# For tests of what `require 'dxruby'` does to paths: each runs in an empty folder, as a game does in its own.
module GameFolder
  def before_setup
    super
    @start = Dir.pwd
    @outside = File.realpath(Dir.mktmpdir)
    Dir.mkdir(@folder = File.join(@outside, 'game'))
    @ignores_case = File.exist?("#{@outside}/GAME")
    Dir.chdir(@folder)
  end

  def after_teardown
    Dir.chdir(@start)
    FileUtils.remove_entry(@outside)
    super
  end

  def needs_twins = @ignores_case && skip('this file system has no two names that differ only in case')

  # Makes a file of exactly this name. From another folder, the rule does not apply.
  def write(name, bytes = '')
    path = File.join(@folder.b, name.b)
    Dir.chdir(@start) do
      FileUtils.mkdir_p(File.dirname(path))
      File.binwrite(path, bytes)
    end
  end

  # What is really on the disk: each file's bytes by its name.
  def disk
    Dir.chdir(@start) do
      Dir.glob('**/*', base: @folder).select { File.file?("#{@folder}/#{_1}") }
         .to_h { [_1, File.binread("#{@folder}/#{_1}")] }
    end
  end

  # Runs a DXRuby program in a process of its own, and returns what it printed.
  def game(source, name: 'main.rb', env: { 'LC_ALL' => 'C.UTF-8' }, chdir: @folder)
    write(name, source.b.sub(/\A(#.*\n)*/) { |comments| "#{comments}require 'dxruby'\n" })
    run_ruby(File.join(@folder, name), chdir:, env:).first.force_encoding('UTF-8')
  end
end

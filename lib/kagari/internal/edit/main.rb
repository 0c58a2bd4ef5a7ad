# frozen_string_literal: true

# The main script of `kagari edit`. Arguments: file, preset or none; its name; the language; the scale.
require_relative '../../../kagari'
require_relative 'setup'

module Kagari
  module Internal
    kind, name, language, scale = ARGV
    Edit::Setup.expect_editor
    japanese = language.to_s.empty? ? Edit::Setup.japanese? : language == 'ja'
    begin
      Editor.prepare_window(scale.to_f)
      editor = Editor.new(japanese, scale.to_f, Edit::Setup.drafts_folder)
      editor.open(name.to_s) if kind == 'file'
      editor.open_preset(name.to_s) if kind == 'preset'
      DXRuby::Window.loop(true) { DXRuby::Window.close unless editor.frame }
    rescue DXRuby::DXRubyError => e
      abort "kagari: #{e.message}"
    end
  end
end

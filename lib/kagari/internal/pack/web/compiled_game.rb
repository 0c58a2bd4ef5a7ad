# frozen_string_literal: true

require_relative '../game'

module Kagari
  module Internal
    module Pack
      class Web
        # A game in C++: the .wasm and .js that Emscripten has linked, and the files of any --root.
        class CompiledGame < Game
          # Nothing of the folder that it was built in is the game's.
          class NoFiles < Folder
            private

            def visit(*_arguments) = nil
          end

          attr_reader :wasm

          def initialize(path, root: nil, name: nil, encoding: nil) # rubocop:disable Lint/MissingSuper
            raise Error, '-E is for a game in Ruby' if encoding

            @wasm = Pack.absolute(path)
            @script = wasm.sub(/\.wasm\z/, '.js')
            check_module
            raise Error, "--root #{root} is not a folder" if root && !File.directory?(root)

            @folder = root ? Folder.new(Pack.real(root)) : NoFiles.new(File.dirname(wasm), gitignore: false)
            @identity = identify(checked(name || File.basename(wasm, '.wasm')))
          end

          def keep_mark = Identity.keep_mark(folder.root)

          private

          def check_module
            missing = [wasm, script].find { !File.file?(_1) }
            raise Error, "cannot pack #{missing}: there is no such file" if missing
            return if File.binread(wasm).include?('kagari_present')

            raise Error, "cannot pack #{wasm}: it is not a Kagari game with a Window"
          end
        end
      end
    end
  end
end

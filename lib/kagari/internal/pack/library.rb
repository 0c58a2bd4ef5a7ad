# frozen_string_literal: true

module Kagari
  module Internal
    module Pack
      # The part of Kagari's own Ruby that a packed game may load.
      module Library
        FOLDER = File.expand_path('../../..', __dir__.to_s)
        LEFT_OUT =
          %r{\Akagari/((native|assets|template|web)/|internal/pack[/.]|cli/(?!run_options|output_files))}
        # Those that a game has to ask for, and that need more than any game does.
        ON_REQUEST = %r{\Akagari/(testing|internal/(testing|windows/gemfile|packed/chosen_gems))[/.]}

        class << self
          def files = Pack.files_in(FOLDER).reject { |name, _| name.match?(LEFT_OUT) }

          # DXRuby's programs spell these in any case, and keep their binaries beside them.
          def provides?(feature)
            features = @features ||= files.keys.map { _1.downcase.delete_suffix('.rb') }
            stem = feature.downcase.sub(/\.(rb|so)\z/, '')
            features.include?(stem) || features.include?(File.basename(stem))
          end

          def requirements
            scripts = files.select { |name, _| name.end_with?('.rb') && !name.match?(ON_REQUEST) }
            scripts.values.flat_map { Source.new(_1).requests }.reject(&:relative?).map(&:feature).uniq
          end
        end
      end
    end
  end
end

# frozen_string_literal: true

require_relative 'trial'

module Abuse
  # Looks for a call that works, so that changing one part of it gets past the method's first check. It
  # changes one argument at a time, and takes any error that it has not yet seen as progress.
  class Search
    MOST_ATTEMPTS = 2000
    UNKNOWN_KEYWORD = /unknown|no (keyword|parameter)/i

    # Arguments that the search would not find.
    HINTS = {
      /\Adraw_(font|text)/ => ['1', '1', '"aあ"', 'Font.new(12)', 'nil'],
      /\Adraw_tile/ => ['1', '1', '[[0, 1], [1, nil]]', '[image, image]', '1', '1', '1', '1', '1'],
      /\Adraw_shader/ => ['1', '1', 'image', Specimens::INSTANCES.fetch('DXRuby::Shader').first, '1'],
      /_filename\z/ => ['[["a", "*.png"]]', '"a"'],
      /\Ainstall/ => ['`fc-match --format=%{file}`']
    }.freeze

    def initialize(trial)
      @trial = trial
    end

    # The longest working call, or nil.
    def working(bare)
      hint = HINTS.find { |pattern, _| pattern.match?(bare.name) }
      return repair(bare.with(arguments: hint.last)) if hint

      fitting = (0..10).map { |count| bare.with(arguments: ['1'] * count) }.reject do |call|
        @trial.attempt(call)&.message&.start_with?('wrong number of arguments')
      end
      [fitting.last, fitting.first].compact.uniq.lazy.filter_map { |call| repair(call) }.first
    end

    # The keywords that a working call takes too. One that ignores unknown keywords takes those of drawing.
    def keywords_of(call)
      if ['{}', 'nil'].include?(call.arguments.last)
        shorter = call.with(arguments: call.arguments[0...-1])
        return [shorter, option_keys] unless @trial.attempt(shorter.with_keyword(:nonsense, '1'))
      end
      return [call, []] unless refuses?(call, :nonsense)

      [call, Api.keywords.reject { |key| refuses?(call, key) }]
    end

    private

    def refuses?(call, key) = @trial.attempt(call.with_keyword(key, '1'))&.message&.match?(UNKNOWN_KEYWORD)

    def option_keys
      %i[angle scale_x scale_y center_x center_y alpha blend z shader offset_sync color dividex dividey aa
         edge edge_color edge_width edge_level shadow shadow_color shadow_x shadow_y shadow_edge weight
         italic]
    end

    def repair(start)
      queue = [start]
      seen = Set[complaint(@trial.attempt(start) || (return start))]
      budget = MOST_ATTEMPTS
      while (call = queue.pop)
        neighbours(call).each do |other|
          error = @trial.attempt(other) or return other
          return nil if (budget -= 1).zero?

          queue << other if seen.add?(complaint(error))
        end
      end
    end

    # Leaves out what was given, which differs without any progress.
    def complaint(error) = error.message.scrub[/expected .*|into \w+|.*(?=, not)|\A\w* ?\w* ?\w*/]

    def neighbours(call)
      changed = Specimens::PLAIN.flat_map do |source|
        call.arguments.each_index.map { call.with_argument(_1, source) } <<
          call.with(arguments: [source] * call.arguments.size)
      end
      (changed + [call.with_keyword(:at, '[1, 2]'), call.with_keyword(:x, '1'),
                  call.with_keyword(:size, '4')]).uniq
    end
  end
end

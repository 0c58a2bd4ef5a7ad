# frozen_string_literal: true

require_relative '../test_helper'
require 'fileutils'

# Runs every Ruby block in the documentation as a whole program. A page's blocks share one empty folder.
# A comment on the line before a block changes that:
#
#   <!-- continues -->    adds the block to the Ruby block before it
#   <!-- file: NAME -->   saves the block for later ones to use. A Ruby file is run too.
class DocumentationExamplesTest < Minitest::Test
  BLOCK = /^(?:[ ]*<!--[ ](?<note>continues|file:[ ]\S+)[ ]-->\n+)?
           ^(?<indent>[ ]*)```(?<language>\w*)\n(?<code>.*?)^\k<indent>```$/mx
  PAGES = Dir.glob(['README*.md', 'docs/**/*.md'], base: ROOT).sort
  Example = Struct.new(:line, :file, :code, :ruby)

  PAGES.each do |page|
    define_method("test_#{page}") do
      examples = examples_in(File.read(File.join(ROOT, page), encoding: 'UTF-8'))
      failures = Dir.mktmpdir { |folder| examples.filter_map { |example| try(example, page, folder) } }

      assert_empty failures, failures.join("\n")
    end
  end

  def test_blocks_are_found_joined_and_named
    text = "```ruby\na\n```\n```text\nb\n```\n<!-- continues -->\n```ruby\nc\n```\n" \
           "- item\n  <!-- file: d.json -->\n  ```json\n  {}\n  ```\n"

    assert_equal [[1, 'main.rb', "a\nc\n", true], [13, 'd.json', "{}\n", false]],
                 examples_in(text).map(&:to_a)
  end

  def test_a_broken_example_is_reported_with_its_place
    failure = Dir.mktmpdir { |folder| try(Example.new(7, 'main.rb', 'Window.loop {}', true), 'a.md', folder) }

    assert_match(/\Aa\.md:7 .*NameError/m, failure)
  end

  private

  def examples_in(text)
    text.to_enum(:scan, BLOCK).map { Regexp.last_match }.each_with_object([]) do |block, examples|
      code = block[:code].gsub(/^#{block[:indent]}/, '')
      ruby = block[:language] == 'ruby'
      next examples.reverse.find(&:ruby).code << code if block[:note] == 'continues'
      next unless ruby || block[:note]

      file = block[:note]&.delete_prefix('file: ') || 'main.rb'
      examples << Example.new(block.pre_match.count("\n") + (block[:note] ? 2 : 1), file, code, ruby)
    end
  end

  # Returns what went wrong, or nil.
  def try(example, page, folder)
    path = File.join(folder, example.file)
    FileUtils.mkdir_p(File.dirname(path))
    File.write(path, example.code)
    return unless example.ruby

    # A test decides for itself how many frames it plays.
    limit = example.code.include?('minitest/autorun') ? [] : %w[--frames 20]
    output, errors, status = Open3.capture3(RbConfig.ruby, KAGARI, 'run', example.file, '--headless',
                                            '--seed', '1', *limit, chdir: folder)
    "#{page}:#{example.line} failed:\n#{output}#{errors}" unless status.success? && errors.empty?
  end
end

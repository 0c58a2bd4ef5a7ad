// A pass for clang that lets Ruby's collector work in WebAssembly.
//
// The collector finds the objects that C code holds by reading the machine stack. WebAssembly keeps locals
// where no program can read them, so each function of Ruby and of the binding is made to keep a copy, on the
// stack in linear memory, of every value that it holds across a call.

#include <llvm/ADT/BitVector.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/MDBuilder.h>
#include <llvm/IR/Module.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Passes/PassPlugin.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

#include <vector>

namespace {

using namespace llvm;

// These two are Ruby's, from ruby.patch. They stand in for the guard page at the end of a stack.
constexpr const char* stack_floor = "ruby_stack_floor";
constexpr const char* stack_exhausted = "ruby_stack_exhausted";

// The browser's own stack has to outlast the one that Ruby watches, so no frame of that one is small.
constexpr unsigned least_words = 12;

bool may_collect(const Instruction& instruction) {
  const auto* call = dyn_cast<CallBase>(&instruction);
  return call && !isa<IntrinsicInst>(call) && !call->isInlineAsm() && !call->onlyReadsMemory();
}

bool may_hold_object(const Type* type) {
  if (type->isStructTy() || type->isArrayTy()) return any_of(type->subtypes(), may_hold_object);
  const Type* element = type->getScalarType();
  return element->isPointerTy() || (element->isIntegerTy() && type->getPrimitiveSizeInBits() >= 32);
}

// Where a value is still needed, and whether the collector can run meanwhile.
struct Life {
  BitVector blocks;
  bool spans_call = false;
};

class Lives {
 public:
  explicit Lives(Function& function) : function_(function) {
    function.renumberBlocks();
    calls_in_.resize(function.getMaxBlockNumber());
    for (BasicBlock& block : function) {
      unsigned& calls = calls_in_[block.getNumber()];
      for (Instruction& instruction : block) {
        calls_before_[&instruction] = calls;
        calls += may_collect(instruction);
      }
    }
  }

  Life of(Value& value) const {
    auto* made = dyn_cast<Instruction>(&value);
    const BasicBlock* home = made ? made->getParent() : &function_.getEntryBlock();
    const unsigned calls_at_birth = made ? calls_before_.lookup(made) + may_collect(*made) : 0;
    // C code often holds a new object only by a pointer into it, and gets away with that on real processors.
    Life life{BitVector(calls_in_.size()), made && may_collect(*made) && !value.use_empty()};
    life.blocks.set(home->getNumber());

    std::vector<const BasicBlock*> needed_at_end;
    const auto need = [&](const BasicBlock* block, unsigned calls_so_far) {
      life.spans_call |= calls_so_far > (block == home ? calls_at_birth : 0);
      if (life.blocks.test(block->getNumber())) return;
      life.blocks.set(block->getNumber());
      append_range(needed_at_end, predecessors(block));
    };
    for (const Use& use : value.uses()) {
      const auto* user = cast<Instruction>(use.getUser());
      if (const auto* phi = dyn_cast<PHINode>(user)) {
        needed_at_end.push_back(phi->getIncomingBlock(use));
      } else {
        need(user->getParent(), calls_before_.lookup(user));
      }
    }
    while (!needed_at_end.empty()) {
      const BasicBlock* block = needed_at_end.back();
      needed_at_end.pop_back();
      need(block, calls_in_[block->getNumber()]);
    }
    return life;
  }

 private:
  Function& function_;
  std::vector<unsigned> calls_in_;
  DenseMap<const Instruction*, unsigned> calls_before_;
};

// The words of one function's frame. Values that are never needed in the same block share them.
class Frame {
 public:
  unsigned place(const BitVector& blocks, unsigned words) {
    unsigned first = 0;
    for (unsigned word = 0; word < first + words; ++word) {
      if (word == taken_.size()) taken_.emplace_back(blocks.size());
      if (taken_[word].anyCommon(blocks)) first = word + 1;
    }
    for (unsigned word = first; word < first + words; ++word) taken_[word] |= blocks;
    return first;
  }

  unsigned size() const { return std::max<unsigned>(taken_.size(), least_words); }

 private:
  std::vector<BitVector> taken_;
};

// Gives the result of each call that may throw a block of its own to be stored in.
void split_returns(Function& function) {
  std::vector<InvokeInst*> shared;
  for (BasicBlock& block : function) {
    auto* invoke = dyn_cast<InvokeInst>(block.getTerminator());
    if (invoke && !invoke->use_empty() && !invoke->getNormalDest()->getSinglePredecessor()) {
      shared.push_back(invoke);
    }
  }
  for (InvokeInst* invoke : shared) SplitCriticalEdge(invoke, 0);
}

std::vector<Value*> candidates(Function& function) {
  std::vector<Value*> values;
  for (Argument& argument : function.args()) values.push_back(&argument);
  for (BasicBlock& block : function) {
    // Nothing can be added to a block that picks a handler. The back end keeps its values in memory.
    if (isa<CatchSwitchInst>(block.getTerminator())) continue;
    for (Instruction& instruction : block) values.push_back(&instruction);
  }
  erase_if(values, [](const Value* value) {
    return !may_hold_object(value->getType()) || isa<AllocaInst>(value->stripInBoundsOffsets());
  });
  return values;
}

void check_depth(Function& function, AllocaInst* frame) {
  Module& module = *function.getParent();
  BasicBlock& entry = function.getEntryBlock();
  // What is allocated outside the first block is allocated anew each time that it is reached.
  for (Instruction& instruction : make_early_inc_range(entry)) {
    auto* variable = dyn_cast<AllocaInst>(&instruction);
    if (variable && variable != frame && variable->isStaticAlloca())
      variable->moveBefore(frame->getIterator());
  }
  IRBuilder<> at(frame->getNextNode());
  Value* floor = at.CreateLoad(at.getPtrTy(), module.getOrInsertGlobal(stack_floor, at.getPtrTy()));
  at.SetInsertPoint(SplitBlockAndInsertIfThen(at.CreateICmpULT(frame, floor), at.GetInsertPoint(), false,
                                              MDBuilder(at.getContext()).createUnlikelyBranchWeights()));
  at.CreateCall(module.getOrInsertFunction(stack_exhausted, at.getVoidTy()));
}

void spill(Function& function) {
  split_returns(function);
  const Lives lives(function);
  Frame frame;
  std::vector<std::pair<Value*, unsigned>> places;
  for (Value* value : candidates(function)) {
    const Life life = lives.of(*value);
    const unsigned words = divideCeil(function.getDataLayout().getTypeAllocSize(value->getType()), 4);
    if (life.spans_call) places.emplace_back(value, frame.place(life.blocks, words));
  }
  if (places.empty()) return;

  IRBuilder<> at(&function.getEntryBlock(), function.getEntryBlock().begin());
  AllocaInst* words = at.CreateAlloca(ArrayType::get(at.getInt32Ty(), frame.size()));
  for (const auto& [value, word] : places) {
    auto* made = dyn_cast<Instruction>(value);
    at.SetInsertPoint(made ? *made->getInsertionPointAfterDef() : std::next(words->getIterator()));
    at.CreateAlignedStore(value, at.CreateConstInBoundsGEP1_32(at.getInt32Ty(), words, word), Align(4), true);
  }
  // Ruby may not jump out of C++, which makes sure of its stack beforehand.
  const bool is_c = !StringRef(function.getParent()->getSourceFileName()).ends_with("pp");
  if (is_c && function.getName() != stack_exhausted) check_depth(function, words);
}

struct SpillValues : PassInfoMixin<SpillValues> {
  static bool isRequired() { return true; }

  static PreservedAnalyses run(Module& module, ModuleAnalysisManager&) {
    for (Function& function : module) {
      if (!function.isDeclaration()) spill(function);
    }
    return PreservedAnalyses::none();
  }
};

}  // namespace

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {
      LLVM_PLUGIN_API_VERSION, "spill-values", "1", [](PassBuilder& builder) {
        builder.registerOptimizerLastEPCallback([](ModulePassManager& passes, OptimizationLevel,
                                                   ThinOrFullLTOPhase) { passes.addPass(SpillValues()); });
      }};
}

"""A DeepEval metric, for `semkg evaluate --program`."""

import json
import sys

from deepeval.metrics import GEval
from deepeval.test_case import LLMTestCase, SingleTurnParams as Field

metric = GEval(
    name="Correctness",
    model="gpt-4o-mini",
    evaluation_steps=[
        "Check that the actual output gives all that the input asks for, as the expected output does.",
        "Check that nothing in it contradicts the context. Further true facts do no harm.",
    ],
    evaluation_params=[Field.INPUT, Field.CONTEXT, Field.EXPECTED_OUTPUT, Field.ACTUAL_OUTPUT],
)

for line in sys.stdin:
    pair = json.loads(line)
    chunks = pair.get("chunks") or [pair["context"]]
    case = LLMTestCase(
        input=pair["question"],
        context=chunks,
        retrieval_context=chunks,
        expected_output=pair["sentence1"],
        actual_output=pair["sentence2"],
    )
    score = metric.measure(case)
    print(json.dumps({"id": pair["id"], "score": score}), flush=True)

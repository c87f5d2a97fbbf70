/** OpenAI's own types have no reasoning. DeepSeek and Kimi send the first field, vLLM and OpenRouter the others. */
export interface ReasoningFields {
	reasoning_content?: unknown;
	reasoning?: unknown;
	reasoning_details?: unknown;
}

# Has a Perch pet tell of commands that take over ten seconds. It sends only the program's name.
# Add this to $PROFILE:  perch setup shell powershell | Out-String | Invoke-Expression

if (-not (Test-Path Variable:global:PerchEarlierPrompt)) {
    [scriptblock] $global:PerchEarlierPrompt = $function:prompt
    [long] $global:PerchLastReported = 0

    function global:prompt {
        [bool] $succeeded = $global:?
        [object] $code = Get-Variable LASTEXITCODE -Scope Global -ValueOnly -ErrorAction Ignore
        [object] $last = Get-History -Count 1
        if ($last -and $last.Id -ne $global:PerchLastReported -and $last.ExecutionStatus -ne 'Stopped' -and
            ($last.EndExecutionTime - $last.StartExecutionTime).TotalSeconds -gt 10) {
            $global:PerchLastReported = $last.Id
            try {
                [object] $line = [Management.Automation.Language.Parser]::ParseInput($last.CommandLine, [ref] $null, [ref] $null)
                [object] $first = $line.Find({ $args[0] -is [Management.Automation.Language.CommandAst] }, $true)
                [string] $program = Split-Path -Leaf $first.GetCommandName()
                perch hook shell $PID ([int] (-not $succeeded)) $program *> $null
            } catch {
                $global:Error.RemoveAt(0)
            }
            $global:LASTEXITCODE = $code
        }
        # The earlier prompt may show whether the command failed.
        if (-not $succeeded) { Write-Error '' -ErrorAction Ignore }
        & $global:PerchEarlierPrompt
    }
}
